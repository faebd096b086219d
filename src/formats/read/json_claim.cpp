#include "formats/read/json_claim.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "formats/read/json_events.hpp"
#include "setpiece/names.hpp"
#include "support/message.hpp"

namespace setpiece::formats {
namespace {

// Some programs write 3 back as 3.0.
bool is_whole(const Json& value) {
  const double number = value.is_number() ? value.get<double>() : NAN;
  return number == std::trunc(number) && std::abs(number) <= INT32_MAX;
}

// The fields by which any command's output says something of a board. Others are labels, such as
// "title", or the user's own.
constexpr auto claiming_keys = std::to_array<std::string_view>(
    {"piece",    "max",        "cells",    "cover",   "always",       "never", "unique",
     "dominoes", "error",      "at_least", "at_most", "reached",      "count", "counts",
     "exact",    "placements", "grade",    "differ",  "duplicate_of", "fit",   "options"});

class JsonClaim final : public JsonListener {
 public:
  explicit JsonClaim(TextStream& in) : in_(in), location_(in.location()) {}

  void key(const std::string& name, std::size_t depth) override {
    if (depth == 3) line_key_ = name;
    if (depth > 1) return;
    key_ = name;
    list_ = name == "dominoes" ? List::dominoes
            : name == "cells"  ? List::cells
            : name == "cover"  ? List::cover
            : name == "always" ? List::always
            : name == "never"  ? List::never
                               : List::none;
  }

  void value(const Json& value, std::size_t depth) override {
    if (depth == 1) return take_field(value);
    if (depth == 2 && list_ != List::none) start_part();
    if (cell_list() != nullptr) take_in_cell(value, depth - 2);
    if (list_ == List::dominoes) take_in_domino(value, depth - 2);
    if (list_ == List::cover) take_in_line(value, depth - 2);
  }

  void close(std::size_t depth) override {
    if (cell_list() != nullptr && depth == 2) cell_list()->push_back(cell());
    if (list_ == List::dominoes && depth == 3) ends_.push_back(cell());
    if (list_ == List::cover && depth == 3 && line_key_ == "cell") ends_ = {cell()};
    if (list_ == List::dominoes && depth == 2) {
      if (ends_.size() != 2) throw unexpected(Json::array(), "a pair of cells");
      layout_.push_back({ends_[0], ends_[1]});
    }
    if (list_ == List::cover && depth == 2) {
      if (!direction_ || ends_.empty()) throw missing(direction_ ? "cell" : "direction");
      placement_.cover.push_back({*direction_, ends_[0]});
    }
  }

  Claim finish() {
    if (fields_.contains("at_most"))
      return Unverifiable{"the search was cut short, so the result claims no maximum", true};
    if (fields_.contains("error")) return Unverifiable{"the result is an error, not an answer"};
    if (fields_.contains("dominoes")) {
      if (field("dominoes").is_null())
        return Unverifiable{"a claim that there is no layout cannot be checked"};
      expect_array("dominoes");
      if (const auto key = claim_besides({"dominoes"})) return unchecked(*key, false);
      return std::move(layout_);
    }
    placement_.piece = named<Piece>(field("piece"), "piece");
    expect_array("cells");
    expect_array("cover");
    const Json& most = field("max");
    if (!is_whole(most)) throw unexpected(most, "a whole number as \"max\"");
    if (most != placement_.cells.size()) {
      return Unverifiable{message("the result says that max is {}, but places {}", most.dump(),
                                  plural(std::ssize(placement_.cells), "piece")),
                          true};
    }
    if (const auto key =
            claim_besides({"piece", "max", "cells", "cover", "always", "never", "unique"}))
      return unchecked(*key, true);
    return with_forced_cells();
  }

 private:
  enum class List : std::uint8_t { none, dominoes, cells, cover, always, never };
  static constexpr std::string_view a_cell = "a cell, as [row, column]";

  [[nodiscard]] ParseError unexpected(const Json& found, std::string_view expected) const {
    return location_.error(message("found {}, expected {}", describe(found), expected));
  }
  [[nodiscard]] ParseError missing(std::string_view key) const {
    return location_.error(message("found no \"{}\", expected the output of solve --json", key));
  }
  [[nodiscard]] const Json& field(const std::string& key) const {
    if (!fields_.contains(key)) throw missing(key);
    return fields_.at(key);
  }
  void expect_array(const std::string& key) const {
    if (!field(key).is_array()) throw unexpected(field(key), "an array");
  }

  [[nodiscard]] std::optional<std::string> claim_besides(
      std::initializer_list<std::string_view> checked) const {
    for (const auto& [key, value] : fields_) {
      if (std::ranges::count(checked, key) == 0) return key;
    }
    return std::nullopt;
  }

  static Unverifiable unchecked(const std::string& key, bool is_for_pieces) {
    return {message("the result also claims \"{}\", which cannot be checked from it", key),
            is_for_pieces};
  }

  Claim with_forced_cells() {
    ForcedClaim claim = {std::move(placement_)};
    const auto listed = [&](const std::string& key, std::vector<Cell>& cells) {
      if (!fields_.contains(key)) return std::optional<std::vector<Cell>>();
      expect_array(key);
      return std::optional(std::move(cells));
    };
    claim.always = listed("always", always_);
    claim.never = listed("never", never_);
    if (fields_.contains("unique")) {
      if (!field("unique").is_boolean())
        throw unexpected(field("unique"), "true or false as \"unique\"");
      claim.unique = field("unique").get<bool>();
    }
    if (claim.always || claim.never || claim.unique) return claim;
    return std::move(claim.placement);
  }

  std::vector<Cell>* cell_list() {
    if (list_ == List::cells) return &placement_.cells;
    if (list_ == List::always) return &always_;
    return list_ == List::never ? &never_ : nullptr;
  }

  template <class Enum>
  [[nodiscard]] Enum named(const Json& value, const char* key) const {
    const auto found = find_named<Enum>(value.is_string() ? value.get<std::string>() : "");
    if (found) return *found;
    throw unexpected(value, message("a {} such as \"{}\"", key, name_of(Enum())));
  }

  void take_field(const Json& value) {
    if (std::ranges::count(claiming_keys, key_) == 0) return;
    if (!fields_.emplace(key_, value).second)
      throw location_.error(message("found \"{}\" twice", key_));
    if (!value.is_array()) list_ = List::none;
    parts_ = 0;
  }

  void start_part() {
    // Nearly all of a board's cells may be in no best placement.
    const std::size_t most = list_ == List::never ? 8 * most_result_parts : most_result_parts;
    if (++parts_ > most)
      throw location_.error(message("\"{}\" is past the limit of {} entries", key_, most));
    in_.note_progress();
    ends_.clear();
    direction_.reset();
  }

  // Here `level` counts from the part itself.
  void take_in_cell(const Json& value, std::size_t level) {
    if (level == 0) indexes_ = 0;
    const bool fits = level == 0 ? value.is_array() : indexes_ < 2 && is_whole(value);
    if (!fits) throw unexpected(value, a_cell);
    if (level > 0) cell_.at(indexes_++) = value.get<int>();
  }

  void take_in_domino(const Json& value, std::size_t level) {
    if ((level == 0 && !value.is_array()) || ends_.size() == 2)
      throw unexpected(value, "a pair of cells");
    if (level > 0) take_in_cell(value, level - 1);
  }

  void take_in_line(const Json& value, std::size_t level) {
    if (level == 0 && !value.is_object()) throw missing("direction");
    if (level == 1 && line_key_ == "direction") direction_ = named<Direction>(value, "direction");
    if (level > 0 && line_key_ == "cell") take_in_cell(value, level - 1);
  }

  [[nodiscard]] Cell cell() const {
    if (indexes_ != 2) throw unexpected(Json::array(), a_cell);
    return {cell_[0], cell_[1]};
  }

  TextStream& in_;
  Location location_;
  std::map<std::string, Json> fields_;  // those that matter, with lists left empty
  std::string key_;
  List list_ = List::none;
  std::size_t parts_ = 0;
  Placement placement_;
  std::vector<Cell> always_;
  std::vector<Cell> never_;
  Layout layout_;

  // The part that is being read.
  std::array<int, 2> cell_ = {};
  std::size_t indexes_ = 0;
  std::vector<Cell> ends_;
  std::string line_key_;
  std::optional<Direction> direction_;
};

}  // namespace

Claim read_json_claim(TextStream& in) {
  JsonClaim claim(in);
  read_json_object(in, claim);
  return claim.finish();
}

}  // namespace setpiece::formats

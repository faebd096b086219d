#include <algorithm>
#include <memory>
#include <utility>

#include "formats/read/json_claim.hpp"
#include "formats/read/opening.hpp"
#include "formats/read/stores.hpp"
#include "formats/read/text.hpp"
#include "setpiece/verify.hpp"
#include "support/message.hpp"

namespace setpiece {
namespace formats {
namespace {

// A grid in which the two cells of each domino have the same number.
class AnswerKey {
 public:
  [[nodiscard]] bool is_empty() const { return rows_ == 0; }
  [[nodiscard]] bool is_sheet() const { return is_sheet_; }

  void add(const Row& row) {
    if (rows_ == 0) is_sheet_ = row.separator == Separator::fields;
    margin_ = std::min(margin_, static_cast<int>(row.first_filled));
    for (std::size_t column = 0; column < row.width(); ++column) {
      if (row.cells[column] == hole_cell) continue;
      if (std::ssize(cells_) == DominoStore::most_pips) {
        throw row.location.error(
            message("the key is past the limit of double-{}", max_domino_order));
      }
      cells_.emplace_back(row.cells[column], Cell{rows_, static_cast<int>(column)});
    }
    if (++rows_ > max_domino_rectangle)
      throw row.location.error("the key is past the limit of 2^26 cells");
  }

  Claim claim() && {
    for (auto& [number, cell] : cells_) cell.column -= margin_;
    std::ranges::sort(cells_);
    Layout layout;
    for (auto first = cells_.begin(); first != cells_.end(); first += 2) {
      const auto last = std::find_if(
          first, cells_.end(), [&](const auto& other) { return other.first != first->first; });
      if (last - first != 2)
        return Unverifiable{
            message("domino {} is on {}", first->first, plural(last - first, "cell"))};
      layout.push_back({first[0].second, first[1].second});
    }
    return layout;
  }

 private:
  std::vector<std::pair<int, Cell>> cells_;
  int rows_ = 0;
  int margin_ = INT32_MAX;
  bool is_sheet_ = false;
};

class ResultReader {
 public:
  explicit ResultReader(TextSource source) : in_(std::move(source)) {}

  std::optional<Claim> next() {
    std::optional<Claim> claim = read();
    if (!claim && !has_given_any_) {
      throw ParseError(1, 1,
                       "found no result, expected solve --json or a grid of numbered dominoes");
    }
    has_given_any_ = true;
    in_.note_progress();
    return claim;
  }

 private:
  std::optional<Claim> read() {
    AnswerKey key;
    std::size_t block_rows = 0;
    for (std::size_t title_lines = 0; !in_.at_end();) {
      if (find_opening(in_).form == Form::json_object) {
        if (key.is_empty()) return read_object();
        break;
      }
      const std::optional<Row> row = read_key_row(key.is_sheet());
      if (!row) continue;
      if (row->mistake) {
        if (block_rows > 0 || !is_worded_) throw ParseError(*row->mistake);
        if (!key.is_empty()) break;
        if (++title_lines <= most_title_lines) continue;
        throw row->location.error(
            message("found no result, and a title past the limit of {} lines", most_title_lines));
      }
      if (row->filled == 0) {
        if (std::exchange(block_rows, 0) > 1) break;
        continue;
      }
      ++block_rows;
      key.add(*row);
      if (std::ranges::max(row->cells) != hole_cell) in_.note_progress();
    }
    if (key.is_empty()) return std::nullopt;
    return std::move(key).claim();
  }

  // Nothing for the rule of a table.
  std::optional<Row> read_key_row(bool in_sheet) {
    const Location location = in_.location();
    const std::string_view line = in_.line();
    in_.pass_line(line);
    const std::string_view text = plain_text(line, location.line, storage_);
    if (is_table_rule(text)) return std::nullopt;
    is_worded_ = has_word(text);
    return is_fence(text) ? Row() : read_row(text, location, Alphabet::dominoes, in_sheet);
  }

  Claim read_object() {
    Claim claim = read_json_claim(in_);
    while (in_.peek() == ' ' || in_.peek() == '\t') in_.get();
    const Location location = in_.location();
    if (const int byte = in_.get(); byte == '\n' || byte == TextStream::end) return claim;
    throw location.error("found more after the JSON, expected one object to a line");
  }

  TextStream in_;
  std::string storage_;
  bool is_worded_ = false;  // of the last line
  bool has_given_any_ = false;
};

}  // namespace
}  // namespace formats

ClaimReader read_claims(TextSource source) {
  return [reader = std::make_shared<formats::ResultReader>(std::move(source))] {
    return reader->next();
  };
}

std::vector<Claim> parse_claims(std::string_view text) {
  formats::ResultReader reader(source_of(text));
  std::vector<Claim> claims;
  while (std::optional<Claim> claim = reader.next()) claims.push_back(std::move(*claim));
  return claims;
}

}  // namespace setpiece

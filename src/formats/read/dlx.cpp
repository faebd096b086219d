// Knuth's format: a line of items, and then a line for each option.
#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <utility>

#include "cover_problem/table.hpp"
#include "formats/read/cover_words.hpp"
#include "support/message.hpp"

namespace setpiece::formats {
namespace {

// Nearly any word can name an item, so the text of another form can pass for a problem whose items
// are in no option. These tell such a word by how it starts.
std::optional<std::string_view> other_form_of(std::string_view word) {
  if (word == "<")
    return "items between '<' and '>', a dialect that is not read: expected Knuth's line of items";
  if (word.starts_with("{\"")) return "a JSON object, expected Knuth's format or a 0/1 matrix";
  constexpr std::array<std::string_view, 6> comments = {"//", "/*", "#", "%", ";", "--"};
  if (std::ranges::any_of(comments, [&](std::string_view mark) { return word.starts_with(mark); }))
    return "the comment of another dialect: in Knuth's format, a comment is a line that starts "
           "with '|'";
  return std::nullopt;
}

bool is_plain_name(std::string_view word) {
  return std::ranges::all_of(word, [](unsigned char byte) {
    return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '_' || byte == '|' || byte == ':';
  });
}

class DlxReader {
 public:
  static constexpr bool has_comments = true;
  static constexpr bool is_mark(char /*byte*/) { return false; }

  void take_word(std::string_view word, WordPlace place) {
    try {
      if (section_ == Section::options) return take_member(word);
      note_doubts(word, place);
      take_item(word);
    } catch (const InputError& error) {
      refuse_other_form();
      if (const auto form = other_form_of(word)) throw InputError(message("found {}", *form));
      if (section_ == Section::options && problem_.option_count() == 0 &&
          word.find_first_not_of("01,;") == std::string_view::npos) {
        throw InputError(
            message("{}; and in a 0/1 matrix, the first line too has only 0 and 1", error.what()));
      }
      throw;
    }
  }

  void end_line() {
    if (section_ == Section::options) table_.end_option();
    section_ = Section::options;
  }

  CoverProblem finish() {
    if (problem_.item_count() == 0)
      throw ParseError(1, 1, "found no items, expected a line of them");
    refuse_other_form();
    if (problem_.option_count() == 0 && if_no_options_) throw ParseError(*if_no_options_);
    return std::move(problem_);
  }

 private:
  enum class Section : std::uint8_t { primary, secondary, options };
  static constexpr std::size_t none = std::string_view::npos;

  void note_doubts(std::string_view word, WordPlace place) {
    if (is_plain_name(word)) return;
    // A file's name, a list or a board on one line would otherwise have 0 solutions.
    if (!if_no_options_) {
      if_no_options_.emplace(
          place.line, place.column,
          message("found {} and no options, expected Knuth's format or a 0/1 matrix",
                  cover_problem::quoted(word)));
    }
    const auto form = other_form_of(word);
    if (!form || if_unused_ || section_ != Section::primary) return;
    doubtful_item_ = problem_.item_count();
    if_unused_.emplace(place.line, place.column, message("found {}", *form));
  }

  void refuse_other_form() const {
    if (if_unused_ && !table_.is_in_an_option(doubtful_item_)) throw ParseError(*if_unused_);
  }

  // As in Knuth's programs, the bar needs a blank before it and none after.
  void take_item(std::string_view word) {
    for (; word.starts_with('|'); word.remove_prefix(1)) {
      if (section_ == Section::secondary) throw InputError("the line of items has a second '|'");
      section_ = Section::secondary;
    }
    if (word.empty()) return;
    const std::size_t bar = word.find('|');
    if (section_ == Section::secondary) {
      if (bar != none) {
        throw InputError(message("found {}, expected a secondary item, which takes no bounds",
                                 cover_problem::quoted(word)));
      }
      problem_.add_secondary(word);
    } else if (bar == none) {
      problem_.add_primary(word);
    } else {
      take_bounded_item(word, bar);
    }
  }

  void take_bounded_item(std::string_view word, std::size_t bar) {
    const std::string_view bounds = word.substr(0, bar);
    const std::size_t colon = bounds.find(':');
    const std::uint32_t most = bound_in(colon == none ? bounds : bounds.substr(colon + 1), word);
    problem_.add_primary(word.substr(bar + 1), bound_in(bounds.substr(0, colon), word), most);
  }

  // No digits mean 0, as in DLX3. A huge number stops just past the limit, for the table to refuse.
  static std::uint32_t bound_in(std::string_view digits, std::string_view word) {
    std::uint64_t bound = 0;
    for (const char digit : digits) {
      if (digit < '0' || digit > '9') {
        throw InputError(
            message("found {}, expected bounds such as 2|item or 1:3|item, or a blank before '|'",
                    cover_problem::quoted(word)));
      }
      bound = std::min<std::uint64_t>(10 * bound + (digit - '0'), cover_problem::size_limit + 1);
    }
    return static_cast<std::uint32_t>(bound);
  }

  void take_member(std::string_view word) {
    const std::size_t colon = word.find(':');
    if (colon == none) return table_.add_member(word, {});
    if (colon == 0 || colon + 1 == word.size()) {
      throw InputError(message("found {}, expected item:colour", cover_problem::quoted(word)));
    }
    table_.add_member(word.substr(0, colon), word.substr(colon + 1));
  }

  CoverProblem problem_;
  cover_problem::Table& table_ = cover_problem::Table::to_change(problem_);
  Section section_ = Section::primary;

  std::optional<ParseError> if_no_options_;
  std::size_t doubtful_item_ = 0;  // the first primary item that looks like another form
  std::optional<ParseError> if_unused_;
};

}  // namespace

std::unique_ptr<CoverReading> reading_as_dlx() { return std::make_unique<CoverWords<DlxReader>>(); }

}  // namespace setpiece::formats

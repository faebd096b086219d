#include "formats/read/game_ids.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "board/domino_set.hpp"
#include "formats/read/text.hpp"
#include "support/message.hpp"

namespace setpiece::formats {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view digits = "0123456789";

// Past the kind, or npos. An editor's link has a suffix on the kind, and either may have options.
std::size_t start_of_pzpr_board(std::string_view text) {
  for (const std::string_view kind : {pzpr_kind, std::string_view("domino-search_edit/")}) {
    const std::size_t at = text.find(kind);
    if (at == npos) continue;
    const std::size_t end = at + kind.size();
    const std::size_t slash = text.find('/', end);
    return text.substr(end).starts_with("v:") && slash != npos ? slash + 1 : end;
  }
  return npos;
}

// Past the '#' of a link to Tatham's page, or npos.
std::size_t start_of_linked_id(std::string_view text) {
  const std::size_t mark = text.find('#');
  if (mark == npos || mark + 1 == text.size() || !is_digit(text[mark + 1])) return npos;
  const std::string_view page = text.substr(0, mark);
  const bool is_link = contains(page, "://") || contains(page, ".html");
  return is_link && contains(page, "dominosa") && !contains(text, " ") ? mark + 1 : npos;
}

// Browsers escape the colon, the brackets and a seed's '#'.
std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned byte = 0;
    const char* code = text.data() + at + 1;
    const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                           std::from_chars(code, code + 2, byte, 16).ptr == code + 2;
    plain += is_escape ? static_cast<char>(byte) : text[at];
    at += is_escape ? 2 : 0;
  }
  return plain;
}

// Walks the text, and deals the cells that it finds into rows.
class Decoder {
 public:
  Decoder(std::string_view text, Location location, const RowSink& sink)
      : text_(text), location_(location), sink_(sink) {}

  void read_tatham();
  void read_pzpr();

 private:
  [[nodiscard]] Location here() const { return location_.after(at_); }
  [[nodiscard]] ParseError unexpected(std::string_view expected) const {
    return here().error(message("found {}, expected {}",
                                at_ < text_.size() ? quote(text_.substr(at_)) : "the end",
                                expected));
  }
  bool skip(char wanted) {
    const bool found = at_ < text_.size() && text_[at_] == wanted;
    at_ += found ? 1 : 0;
    return found;
  }
  int number(std::string_view expected, int base = 10, std::size_t length = npos);
  void start_board(std::int64_t rows, std::int64_t columns);
  void emit(int cell, Location location);
  void finish() const;

  std::string_view text_;
  Location location_;
  const RowSink& sink_;
  std::size_t at_ = 0;
  std::int64_t rows_ = 0;
  std::int64_t columns_ = 0;
  std::int64_t cells_ = 0;
  Row row_;
};

int Decoder::number(std::string_view expected, int base, std::size_t length) {
  const std::string_view field = text_.substr(at_, length);
  unsigned value = 0;
  const auto [end, fault] = std::from_chars(field.data(), field.data() + field.size(), value, base);
  const auto used = static_cast<std::size_t>(end - field.data());
  if (fault != std::errc() || value > INT32_MAX || (length != npos && used != length)) {
    throw unexpected(expected);
  }
  at_ += used;
  return static_cast<int>(value);
}

void Decoder::start_board(std::int64_t rows, std::int64_t columns) {
  if (rows < 1 || columns < 1 || rows * columns > max_domino_rectangle) {
    throw location_.error(
        message("a board has 1 to 2^26 cells, so it cannot be {}x{}", rows, columns));
  }
  rows_ = rows;
  columns_ = columns;
}

void Decoder::emit(int cell, Location location) {
  if (cells_++ == rows_ * columns_) {
    throw location.error(message("found more cells than the {} of {} that the ID gives",
                                 plural(rows_, "row"), columns_));
  }
  if (row_.cells.empty()) row_.location = location;
  row_.push(cell, location.column);
  if (std::ssize(row_.cells) == columns_) sink_(std::exchange(row_, {}));
}

void Decoder::finish() const {
  if (cells_ == rows_ * columns_) return;
  throw here().error(message("found {}, expected {} for {} of {}", plural(cells_, "cell"),
                             rows_ * columns_, plural(rows_, "row"), columns_));
}

void Decoder::read_tatham() {
  const int order = number("the order of the set");
  if (order > max_domino_order) {
    throw location_.error(
        message("found double-{}, past the limit of double-{}", order, max_domino_order));
  }
  start_board(order + 1, order + 2);
  at_ = text_.find_first_of(":#") + 1;
  if (at_ == 0)
    throw location_.error("found only a size, expected a game ID with ':' and the pips");
  if (text_[at_ - 1] == '#') throw found_seed(location_);
  while (at_ < text_.size()) {
    const Location location = here();
    const bool is_long = skip('[');
    const int pip = number("a digit, or a pip in brackets", 10, is_long ? npos : 1);
    if (is_long && !skip(']')) throw unexpected("']'");
    if (pip > order)
      throw location.error(message("found the pip {}, expected 0 to {}", pip, order));
    emit(pip, location);
  }
  finish();
}

void Decoder::read_pzpr() {
  at_ = start_of_pzpr_board(text_);
  const int columns = number("the width");
  if (!skip('/')) throw unexpected("'/'");
  const int rows = number("the height");
  if (!skip('/')) throw unexpected("'/'");
  start_board(rows, columns);
  if (text_.ends_with('/') && at_ < text_.size()) text_.remove_suffix(1);
  while (at_ < text_.size()) {
    const Location location = here();
    if (text_[at_] >= 'g' && text_[at_] <= 'z') {
      for (int run = text_[at_++] - 'f'; run > 0; --run) emit(hole_cell, location);
      continue;
    }
    const std::size_t length = skip('-') ? 2 : skip('+') ? 3 : 1;
    emit(number("a pip in hexadecimal, or g to z for holes", 16, length), location);
  }
  finish();
}

bool is_tatham_id(std::string_view text) {
  std::size_t at = text.find_first_not_of(digits);
  if (at == 0 || at == npos) return false;
  const bool has_grade = text[at] == 'd' && at + 2 < text.size();
  at += has_grade ? 2 : text[at] == 'a' ? 1 : 0;
  if (at + 1 >= text.size()) return false;
  // "6#12" is also a packed row with a hole, so a seed is known only by its grade.
  return (text[at] == ':' || (text[at] == '#' && has_grade)) && text.find(' ') == npos;
}

}  // namespace

bool is_game_id(std::string_view text) {
  return is_tatham_id(text) || start_of_pzpr_board(text) != npos ||
         start_of_linked_id(text) != npos;
}

bool may_be_seed(std::string_view text) {
  const std::size_t mark = text.find('#');
  return mark > 0 && mark <= 4 && mark + 1 < text.size() &&
         has_only(text.substr(0, mark), digits) && has_only(text.substr(mark + 1), digits);
}

ParseError found_seed(Location location) {
  return location.error("found a random seed, expected a game ID with ':'");
}

void read_game_id(std::string_view text, Location location, const RowSink& sink) {
  if (is_tatham_id(text)) return Decoder(text, location, sink).read_tatham();
  const std::size_t start = start_of_linked_id(text);
  if (start == npos) return Decoder(text, location, sink).read_pzpr();
  Decoder(percent_decoded(text.substr(start)), location.after(start), sink).read_tatham();
}

}  // namespace setpiece::formats

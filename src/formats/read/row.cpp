#include "formats/read/row.hpp"

#include <algorithm>
#include <charconv>
#include <string>

namespace setpiece::formats {
namespace {

class RowReader {
 public:
  RowReader(std::string_view text, Location location, Alphabet alphabet)
      : text_(text), alphabet_(alphabet) {
    row_.location = location;
  }

  Row read(bool in_sheet);

 private:
  [[nodiscard]] Location location_of(const char* byte) const {
    return row_.location.after(byte - text_.data());
  }
  void survey(Token token);
  void compare_separator(const char* start, const char* end);
  [[nodiscard]] bool is_one_cell(bool in_sheet) const;
  void add_cell(std::string_view token);

  std::string_view text_;
  Alphabet alphabet_;
  Row row_;
  std::size_t tokens_ = 0;
  std::size_t fields_ = 0;
  std::size_t filled_fields_ = 0;
  std::string_view last_token_;
  char separator_ = 0;
};

void RowReader::survey(Token token) {
  const std::string_view text = token.text;
  fields_ += token.starts_field ? 1 : 0;
  if (text.empty()) return;
  filled_fields_ += token.starts_field ? 1 : 0;
  if (++tokens_ > 1) compare_separator(last_token_.data() + last_token_.size(), text.data());
  last_token_ = text;
  row_.is_quoted = token.is_quoted;
  row_.is_numeric = row_.is_numeric && is_digits(text);
  if (tokens_ <= 2 && row_.is_numeric && (text.size() == 1 || text.front() != '0'))
    std::from_chars(text.data(), text.data() + text.size(), row_.numbers.emplace_back(INT64_MAX));
}

void RowReader::compare_separator(const char* start, const char* end) {
  const char* mark = std::find_if(start, end, [](char byte) { return byte == ',' || byte == ';'; });
  const char separator = mark == end ? ' ' : *mark;
  if (separator_ == 0) separator_ = separator;
  if (separator == separator_ || row_.mixed_separators) return;
  row_.mixed_separators = location_of(start).error(
      "found two kinds of separator, so this may be several rows or have a decimal comma: write "
      "whole numbers, with one kind between them and each row on its own line");
}

// Whether the line's only token is a cell, and not a row with one character for each.
bool RowReader::is_one_cell(bool in_sheet) const {
  if (last_token_.size() <= 1 || (in_sheet && fields_ > 1)) return true;
  if (is_digits(last_token_) || !cell_of(last_token_, alphabet_)) return false;
  return fields_ > 1 || !has_only(last_token_, "0123456789.");
}

void RowReader::add_cell(std::string_view token) {
  constexpr std::size_t widest_mistyped_row = 1U << 20U;  // spares the memory of a line of junk
  if (row_.mistake && row_.width() >= widest_mistyped_row) return;
  // Bytes count as characters up to the first mistake, which is the only one reported.
  const Location location = location_of(token.data());
  if (token.empty()) {
    row_.cells.push_back(hole_cell);
    row_.columns.push_back(static_cast<std::uint32_t>(location.column));
    return;
  }
  const std::optional<int> cell = cell_of(token, alphabet_);
  row_.push(cell.value_or(hole_cell), location.column);
  row_.valid += cell ? 1 : 0;
  if (!cell && !row_.mistake) row_.mistake = location.error(explain_no_cell(token, alphabet_));
}

Row RowReader::read(bool in_sheet) {
  for_each_token(text_, [&](Token token) { survey(token); });
  if (row_.numbers.size() != tokens_) row_.numbers.clear();
  if (tokens_ == 1 && !is_one_cell(in_sheet)) {
    for (std::string_view rest = last_token_; !rest.empty();) {
      const auto size =
          std::find_if_not(rest.begin() + 1, rest.end(), is_continuation) - rest.begin();
      add_cell(rest.substr(0, size));
      rest.remove_prefix(size);
    }
    if (row_.width() > 1) row_.separator = Separator::none;
  } else {
    // Round a row that spaces separate, tabs are only indentation.
    const bool has_fields = filled_fields_ > 1 || (tokens_ <= 1 && fields_ > 1);
    if (has_fields) row_.separator = Separator::fields;
    for_each_token(text_, [&](Token token) {
      if (has_fields || !token.text.empty()) add_cell(token.text);
    });
  }
  row_.end_column = row_.location.after(text_.find_last_not_of(" \t") + 1).column;
  return std::move(row_);
}

}  // namespace

Row read_row(std::string_view text, Location location, Alphabet alphabet, bool in_sheet) {
  std::string storage;
  return RowReader(undecorated(text, storage), location, alphabet).read(in_sheet);
}

bool is_fence(std::string_view text) {
  text = trim(text);
  const auto is_in_name = [](char byte) { return is_letter(byte) || byte == '+'; };
  return (text.starts_with("```") || text.starts_with("~~~")) &&
         std::ranges::all_of(trim(text, "`~ \t"), is_in_name);
}

bool is_table_rule(std::string_view text) {
  return has_only(text, "|+-=: \t") && text.find_first_of("-=") != std::string_view::npos &&
         (contains(text, "|") || trim(text).starts_with("+-") || trim(text).starts_with("+="));
}

}  // namespace setpiece::formats

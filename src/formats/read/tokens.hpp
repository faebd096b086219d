#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The grammar's first level: the tokens of a line, and which of them are cells.
namespace setpiece::formats {

enum class Alphabet : std::uint8_t { pieces, dominoes };

/// Cells are pips from 0, or these.
inline constexpr int hole_cell = -1;
inline constexpr int free_cell = -2;
inline constexpr int dot_cell = -3;  ///< free, and written as a dot
inline constexpr int wall_cell = -4;

/// For a cell of a piece board.
inline char symbol_of(int cell) { return "01.#"[hole_cell - cell]; }

std::optional<int> cell_of(std::string_view token, Alphabet alphabet);
/// Why cell_of refuses the token.
std::string explain_no_cell(std::string_view token, Alphabet alphabet);
/// "1 or . (free), ..." for messages.
std::string_view expected_cells(Alphabet alphabet);

bool is_digits(std::string_view token);
/// A whole number as programs print it: 3, 3., 3.0 or 3.0e+00.
std::optional<int> whole_number_of(std::string_view token);
/// What a program prints for a missing value, such as nan or None.
bool is_missing_value(std::string_view token);
/// Whether the text has two letters running. The x of walls and missing values make no word.
bool has_word(std::string_view text);

/// The line without the bars or brackets that Markdown and programs put round a row. They are
/// overwritten and not removed, so that each cell keeps its column. It may point into `storage`.
std::string_view undecorated(std::string_view text, std::string& storage);

struct Token {
  std::string_view text;  ///< without its quotation marks; empty for an empty field
  bool starts_field;
  bool is_quoted;
};

/// Calls take(token) for each. Commas and semicolons part a line into fields, as tabs do where it
/// has neither. Spaces part a field into tokens.
template <class Take>
void for_each_token(std::string_view text, Take take) {
  const bool has_commas =
      text.find(',') != std::string_view::npos || text.find(';') != std::string_view::npos;
  bool field_is_empty = true;
  for (std::size_t start = 0, at = 0; at <= text.size(); ++at) {
    const char byte = at < text.size() ? text[at] : ',';
    const bool ends_field = byte == ',' || byte == ';' || (byte == '\t' && !has_commas);
    if (!ends_field && byte != ' ' && byte != '\t') continue;
    std::string_view token = text.substr(start, at - start);
    const bool is_quoted = token.size() >= 2 && token.front() == '"' && token.back() == '"';
    if (is_quoted) token = token.substr(1, token.size() - 2);
    if (!token.empty() || (ends_field && field_is_empty))
      take(Token{token, field_is_empty, is_quoted});
    field_is_empty = ends_field || (field_is_empty && token.empty());
    start = at + 1;
  }
}

}  // namespace setpiece::formats

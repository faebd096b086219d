#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/read/text.hpp"
#include "formats/read/tokens.hpp"

// The grammar's second level: a line as a row of cells.
namespace setpiece::formats {

/// What stands between the cells of a row.
enum class Separator : std::uint8_t { none, spaces, fields };

struct RowStyle {
  std::size_t width;
  Separator separator;
  bool is_quoted = false;
};

/// One line, read as though it were a row.
struct Row {
  Location location;
  Separator separator = Separator::spaces;
  bool is_quoted = false;  ///< as its last cell is
  std::vector<int> cells;  ///< with a hole for each empty field and each mistake
  std::vector<std::uint32_t> columns;
  std::int64_t end_column = 1;
  std::size_t filled = 0;  ///< cells that are not empty fields, and the range that they lie in
  std::size_t first_filled = 0;
  std::size_t end_filled = 0;

  std::size_t valid = 0;
  std::optional<ParseError> mistake;  ///< the first
  /// Set where it has two kinds of separator, and so may be several rows or have decimal commas.
  std::optional<ParseError> mixed_separators;
  bool is_numeric = true;             ///< every token is digits
  std::vector<std::int64_t> numbers;  ///< where the line is one or two integers, as a header is

  void push(int cell, std::int64_t column) {
    if (filled++ == 0) first_filled = width();
    cells.push_back(cell);
    columns.push_back(static_cast<std::uint32_t>(column));
    end_filled = width();
    end_column = column;
  }

  /// Undoes push(), and keeps the memory.
  void clear() {
    cells.clear();
    columns.clear();
    filled = 0;
  }

  [[nodiscard]] std::size_t width() const { return cells.size(); }
  [[nodiscard]] RowStyle style() const { return {width(), separator, is_quoted}; }
  [[nodiscard]] bool is_packed() const { return separator == Separator::none; }
};

/// `text` has been through plain_text, and starts at `location`. In a spreadsheet (`in_sheet`), a
/// lone field of digits is one cell, and not a packed row.
Row read_row(std::string_view text, Location location, Alphabet alphabet, bool in_sheet = false);

bool is_fence(std::string_view text);
/// A line such as |---|:-:| or +--+--+.
bool is_table_rule(std::string_view text);

}  // namespace setpiece::formats

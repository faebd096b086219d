#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/read/row.hpp"

// What a line that is no row may be: a title, the names of columns, or a damaged row or board.
namespace setpiece::formats {

/// A line that starts so is a title, whatever follows.
inline constexpr std::string_view title_prefix = "Puzzle title ";

/// The ways in which a line resembles a row. With none, it can only be a title.
struct Likeness {
  bool is_as_wide = false;      ///< cut up as a row is, it has as many parts
  bool has_many_cells = false;  ///< it has over half as many cells as a row

  explicit operator bool() const { return is_as_wide || has_many_cells; }
};

Likeness likeness_to(RowStyle style, std::string_view text, Alphabet alphabet);

/// For a line with a mistake: whether it has no word, and is numbers or mostly cells.
bool is_mistyped_row(const Row& row, std::string_view text);

/// Whether an ID, a link or a nested list stands among the words.
bool holds_board(std::string_view text);
/// The further doubt about a line among one-line boards: a row between slashes, or any puzzle's
/// link.
bool could_be_one_line_board(std::string_view text, Alphabet alphabet);

/// A line such as `"V1","V2"`, `A B C` or `,0,1,2`.
struct ColumnNames {
  std::size_t count;
  bool has_corner;   ///< an empty field first, over the rows' labels
  bool are_numbers;  ///< which could be cells, so they name columns only where rows have labels
  bool rests_on_quotes = false;  ///< nothing else tells them from damaged cells
};

std::optional<ColumnNames> column_names_in(std::string_view text, Alphabet alphabet,
                                           bool is_over_table_rule);

void extend_title(std::string& title, std::string_view line);

}  // namespace setpiece::formats

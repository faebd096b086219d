#pragma once

#include <string>
#include <string_view>

#include "contest/piece_trials.hpp"

// Builders of the problems that ask for the most pieces, one for each way to give a board.
namespace setpiece::contest {

/// The side of the largest square board that setpiece takes.
inline constexpr std::int64_t longest_side = 1 << 15U;

/// The line before a grid.
enum class SizeLine : std::uint8_t { none, side, side_or_zero_to_end, rows_and_columns };

struct Grid {
  int most_side;
  SizeLine size_line;
  std::string_view symbols;  ///< for free, hole and wall; '\n' where the problem has none
  std::string_view expected;
  bool is_spaced = false;
};

JudgeProblem grid_problem(const Listing& listing, Piece piece, const Grid& grid);

/// The size, the number of blocked cells, and then the row and column of each, from 1.
struct CellList {
  int most_side;
  Square blocked;
  char after_size;        ///< a space or a line end
  bool is_square = true;  ///< or else the size is the rows and the columns
};

JudgeProblem cell_list_problem(const Listing& listing, Piece piece, const CellList& list);

/// As many pieces as the case asks for, or else the most. It is empty if they do not fit.
std::string draw_placement(const Case& input, Piece piece);

}  // namespace setpiece::contest

#include "pieces/queens/construction.hpp"

#include <algorithm>

#include "board/bit_planes.hpp"

namespace setpiece::pieces {
namespace {

// Each row's column, from 1: the even numbers and then the odd ones, which make two staircases of
// knight's moves. Where the side is 2 or 3 modulo 6 the two share a diagonal, and a few queens move
// to mend that.
std::vector<int> staircases(int side) {
  std::vector<int> evens;
  std::vector<int> odds;
  for (int column = 1; column <= side; ++column) (column % 2 == 0 ? evens : odds).push_back(column);
  if (side % 6 == 2) {
    std::swap(odds[0], odds[1]);
    std::rotate(odds.begin() + 2, odds.begin() + 3, odds.end());
  } else if (side % 6 == 3) {
    std::rotate(evens.begin(), evens.begin() + 1, evens.end());
    std::rotate(odds.begin(), odds.begin() + 2, odds.end());
  }
  evens.insert(evens.end(), odds.begin(), odds.end());
  return evens;
}

}  // namespace

std::optional<Placement> construct_queens(const PieceBoard& board, Meter& /*meter*/) {
  constexpr int least_side = 4;
  if (!BitPlanes::is_full(board) || std::max(board.rows(), board.columns()) < least_side)
    return std::nullopt;
  const int side = std::min(board.rows(), board.columns());
  const bool is_wide = board.rows() == side;
  const std::vector<int> across = staircases(std::max(side, least_side));
  Placement placement = {Piece::queen, {}, {}};
  for (int line = 0; line < side; ++line)
    placement.cells.push_back(is_wide ? Cell{line, across[line] - 1}
                                      : Cell{across[line] - 1, line});
  std::ranges::sort(placement.cells);
  for (const Cell cell : placement.cells)
    placement.cover.push_back({is_wide ? Direction::row : Direction::column, cell});
  return placement;
}

}  // namespace setpiece::pieces

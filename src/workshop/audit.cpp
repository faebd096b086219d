#include <algorithm>
#include <iterator>
#include <utility>

#include "setpiece/workshop.hpp"

namespace setpiece {

std::vector<Cell> ambiguous_cells(const DominoBoard& board, const Options& options) {
  Cursor<Layout> layouts = list_layouts(board, options);
  const std::optional<Layout> first = layouts.next();
  const std::optional<Layout> second = layouts.next();
  if (!first || !second) return {};
  Layout differing;
  std::ranges::set_difference(*first, *second, std::back_inserter(differing));
  std::vector<Cell> cells;
  for (const Domino& domino : differing) cells.insert(cells.end(), {domino.first, domino.second});
  std::ranges::sort(cells);
  return cells;
}

DominoBoard canonical_form(const DominoBoard& board) {
  Cell least = {board.rows(), board.columns()};
  Cell most;
  for (int cell = 0; cell < std::ssize(board.ranks()); ++cell) {
    if (board.ranks()[cell] == DominoBoard::hole) continue;
    const Cell at = {cell / board.columns(), cell % board.columns()};
    least = {std::min(least.row, at.row), std::min(least.column, at.column)};
    most = {std::max(most.row, at.row), std::max(most.column, at.column)};
  }
  const int height = most.row - least.row + 1;
  const int width = most.column - least.column + 1;

  // The least of the eight symmetries, each with its pips numbered in order of appearance.
  std::pair<int, std::vector<int>> best = {INT32_MAX, {}};
  for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
    const bool is_transposed = (symmetry & 4U) != 0;
    const int rows = is_transposed ? width : height;
    const int columns = is_transposed ? height : width;
    std::vector<int> label(board.order() + 1, -1);
    int labels = 0;
    std::vector<int> pips;
    for (int cell = 0; cell < rows * columns; ++cell) {
      const int down = is_transposed ? cell % columns : cell / columns;
      const int across = is_transposed ? cell / columns : cell % columns;
      const int row = (symmetry & 1U) != 0 ? most.row - down : least.row + down;
      const int column = (symmetry & 2U) != 0 ? most.column - across : least.column + across;
      const int rank = board.ranks()[row * board.columns() + column];
      if (rank != DominoBoard::hole && label[rank] < 0) label[rank] = labels++;
      pips.push_back(rank == DominoBoard::hole ? rank : label[rank]);
    }
    best = std::min(best, {rows, pips});
  }
  return {best.first, height * width / best.first, best.second};
}

}  // namespace setpiece

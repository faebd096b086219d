#include "pieces/queens/box.hpp"

#include <algorithm>

#include "board/bit_planes.hpp"
#include "pieces/symmetry.hpp"

namespace setpiece::pieces {

std::optional<PieceBoard> cropped(const PieceBoard& board, int longest, bool is_turned) {
  Cell first = {board.rows(), board.columns()};
  Cell last = {-1, -1};
  const Bits& free = BitPlanes::free(board);
  for (std::size_t word = 0; word < free.size(); ++word) {
    for (Word rest = free[word]; rest != 0;) {
      const int index = static_cast<int>(64 * word) + pop_lowest(rest);
      const Cell cell = {index / board.columns(), index % board.columns()};
      first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
      last = {cell.row, std::max(last.column, cell.column)};
      if (std::max(last.row - first.row, last.column - first.column) >= longest)
        return std::nullopt;
    }
  }
  if (last.row < 0) return std::nullopt;
  const Symmetry turn = {.transposes = is_turned};
  const Cell size = turn.of({last.row - first.row + 1, last.column - first.column + 1}, board);
  PieceBoard box(size.row, size.column);
  for (Cell cell; cell.row < size.row; ++cell.row) {
    for (cell.column = 0; cell.column < size.column; ++cell.column) {
      const Cell offset = turn.of(cell, board);
      box.set(cell, board.at({first.row + offset.row, first.column + offset.column}));
      if (box.at(cell) == Square::wall) return std::nullopt;
    }
  }
  return box;
}

double density_of(const PieceBoard& box) {
  return static_cast<double>(BitPlanes::free_cells(box)) / box.rows() / box.columns();
}

std::uint32_t free_in_row(const PieceBoard& box, int row) {
  const std::size_t first = static_cast<std::size_t>(row) * box.columns();
  return static_cast<std::uint32_t>(window(BitPlanes::free(box).data(), first) &
                                    low_bits(box.columns()));
}

}  // namespace setpiece::pieces

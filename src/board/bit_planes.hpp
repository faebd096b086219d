#pragma once

#include <algorithm>
#include <bit>
#include <utility>

#include "setpiece/board.hpp"
#include "support/bits.hpp"

namespace setpiece {

/// The library's own view of a PieceBoard. Cell (r, c) is bit r * columns + c, with no padding
/// between rows, and the wall plane is empty where there are no walls.
struct BitPlanes {
  static const Bits& free(const PieceBoard& board) { return board.free_; }
  static const Bits& walls(const PieceBoard& board) { return board.walls_; }

  static std::uint64_t free_cells(const PieceBoard& board) {
    std::uint64_t cells = 0;
    for (const Word word : board.free_) cells += std::popcount(word);
    return cells;
  }

  /// Whether every cell is free.
  static bool is_full(const PieceBoard& board) {
    const std::size_t cells = static_cast<std::size_t>(board.rows_) * board.columns_;
    const Word* const free = board.free_.data();
    return std::all_of(free, free + cells / 64, [](Word word) { return ~word == 0; }) &&
           free[cells / 64] == low_bits(cells % 64);
  }

  static PieceBoard adopt(int rows, int columns, Bits free, Bits walls) {
    PieceBoard board;
    board.rows_ = rows;
    board.columns_ = columns;
    board.free_ = std::move(free);
    board.walls_ = std::move(walls);
    return board;
  }
};

}  // namespace setpiece

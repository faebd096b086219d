#pragma once

#include <vector>

#include "setpiece/pieces.hpp"
#include "support/meter.hpp"

namespace setpiece::pieces {

/// A turn or a mirror of a board.
struct Symmetry {
  bool flips_rows = false;
  bool flips_columns = false;
  bool transposes = false;  ///< after the flips

  [[nodiscard]] Cell of(Cell cell, const PieceBoard& board) const {
    const int row = flips_rows ? board.rows() - 1 - cell.row : cell.row;
    const int column = flips_columns ? board.columns() - 1 - cell.column : cell.column;
    return transposes ? Cell{column, row} : Cell{row, column};
  }
};

/// The symmetries that keep the free cells, and the walls too if they stop that piece. The identity
/// is first.
std::vector<Symmetry> symmetries_of(const PieceBoard& board, Piece piece, Meter& meter);

}  // namespace setpiece::pieces

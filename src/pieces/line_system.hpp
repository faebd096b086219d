#pragma once

#include <vector>

#include "packing/set_packing.hpp"
#include "setpiece/pieces.hpp"

namespace setpiece::pieces {

/// A board as a set packing: the free cells are the options, and the lines are the items.
///
/// Lines come in *families*, each a partition of the cells: the runs of one direction, one of the
/// four tilings by blocks, or every other leap of one direction. An option's item f is in family f.
class LineSystem {
 public:
  LineSystem(const PieceBoard& board, Piece piece, Meter& meter);

  [[nodiscard]] const packing::SetPacking& problem() const { return problem_; }
  [[nodiscard]] Cell cell_of(packing::Option option) const { return cells_[option]; }
  /// In row order.
  [[nodiscard]] std::vector<Cell> cells_of(const packing::Packing& packing) const;
  /// The cell must be free.
  [[nodiscard]] packing::Option option_at(Cell cell) const;

  /// A run is named by its first free cell, and a block or leap by a cell on the board.
  [[nodiscard]] Line line_of(packing::Item item) const;
  /// The line must be named by a free cell.
  [[nodiscard]] packing::Item item_of(const Line& line) const;

  /// The family with the fewest lines. It is a vertex cover, so no placement is larger.
  [[nodiscard]] std::vector<packing::Item> smallest_family() const;

  [[nodiscard]] double bytes() const { return bytes_; }

 private:
  packing::SetPacking build(const PieceBoard& board, Piece piece, Meter& meter);

  double bytes_ = 0;
  bool is_by_column_;  // options run along the shorter side, which keeps a frontier narrow
  std::vector<Cell> cells_;
  std::vector<Line> lines_;
  packing::SetPacking problem_;
};

}  // namespace setpiece::pieces

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "support/meter.hpp"
#include "verify/geometry.hpp"

namespace setpiece::verify {

/// A board with a checked placement and cover. There are as many lines as pieces, and they hold
/// every free cell, so every best placement has just one piece on each line, and none on a cell
/// that two lines share. Any other free cell is a *candidate* of its line.
///
/// Lines are numbered as in the cover, and cells in row order.
class CoveredBoard {
 public:
  using Index = std::uint32_t;
  static constexpr Index no_line = UINT32_MAX;

  CoveredBoard(const PieceBoard& board, const Placement& best, Meter& meter)
      : board_(board),
        best_(best),
        rules_(rules_of(best.piece)),
        meter_(meter),
        line_of_(static_cast<std::size_t>(board.rows()) * board.columns(), no_line),
        piece_on_(best.cover.size()) {
    std::vector<bool> is_held(cell_count());
    for (Index line = 0; line < line_count(); ++line) {
      for_each_cell_of(board, best.cover[line], [&](Cell cell) {
        meter.work(1);
        if (board.at(cell) != Square::free) return;
        line_of_[index_of(cell)] = is_held[index_of(cell)] ? no_line : line;
        is_held[index_of(cell)] = true;
      });
    }
    for (const Cell cell : best.cells) piece_on_[line_of_[index_of(cell)]] = index_of(cell);
  }

  [[nodiscard]] Index cell_count() const { return static_cast<Index>(line_of_.size()); }
  [[nodiscard]] Index line_count() const { return static_cast<Index>(piece_on_.size()); }
  [[nodiscard]] Cell cell_at(Index cell) const {
    return {static_cast<int>(cell) / board_.columns(), static_cast<int>(cell) % board_.columns()};
  }
  /// no_line for a cell that is no candidate.
  [[nodiscard]] Index line_of(Index cell) const { return line_of_[cell]; }
  /// The cell of the line's piece in the checked placement.
  [[nodiscard]] Index piece_on(Index line) const { return piece_on_[line]; }

  void for_each_candidate(Index line, auto visit) const {
    for_each_cell_of(board_, best_.cover[line], [&](Cell cell) {
      meter_.work(1);
      if (line_of_[index_of(cell)] == line) visit(index_of(cell));
    });
  }

  /// The candidates of other lines that a piece on this candidate attacks.
  void for_each_attacked(Index from, auto visit) const {
    for (const Cell move : rules_.moves) {
      for_each_target(board_, cell_at(from), move, rules_.slides, [&](Cell cell) {
        meter_.work(1);
        const Index line = line_of_[index_of(cell)];
        if (line != no_line && line != line_of_[from]) visit(index_of(cell));
      });
    }
  }

 private:
  [[nodiscard]] Index index_of(Cell cell) const {
    return static_cast<Index>(cell.row * board_.columns() + cell.column);
  }

  const PieceBoard& board_;
  const Placement& best_;
  const PieceRules& rules_;
  Meter& meter_;
  std::vector<Index> line_of_;
  std::vector<Index> piece_on_;
};

}  // namespace setpiece::verify

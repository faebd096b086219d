#pragma once

#include <string>

#include "board/piece_table.hpp"
#include "support/message.hpp"

// The checkers' own account of attacks and lines, cell by cell.
namespace setpiece::verify {

inline std::string name_of(Cell cell) { return message("[{},{}]", cell.row, cell.column); }

inline Cell moved(Cell cell, Cell step, int times = 1) {
  return {cell.row + times * step.row, cell.column + times * step.column};
}

/// The cells that a piece attacks by one move, forward and back.
void for_each_target(const PieceBoard& board, Cell from, Cell move, bool slides, auto visit) {
  for (const int way : {1, -1}) {
    for (Cell at = moved(from, move, way); board.contains(at) && board.at(at) != Square::wall;
         at = moved(at, move, way)) {
      visit(at);
      if (!slides) break;
    }
  }
}

/// The line's own cell must be on the board.
void for_each_cell_of(const PieceBoard& board, const Line& line, auto visit) {
  const Cell step = step_of(line.direction);
  visit(line.cell);
  if (is_run(line.direction)) return for_each_target(board, line.cell, step, true, visit);
  const auto visit_beside = [&](Cell offset) {
    if (const Cell cell = moved(line.cell, offset); board.contains(cell)) visit(cell);
  };
  visit_beside(step);
  if (line.direction != Direction::block) return;
  visit_beside({0, 1});
  visit_beside({1, 0});
}

}  // namespace setpiece::verify

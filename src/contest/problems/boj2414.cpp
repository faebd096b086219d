#include "board/piece_table.hpp"
#include "contest/mistakes.hpp"
#include "contest/piece_problem.hpp"

// Baekjoon 2414: the fewest tapes that cover a noticeboard's holes and nothing else. By König's
// theorem that is the most rooks, where the holes are free cells and the rest are walls.
namespace setpiece::contest {
namespace {

std::string draw_tapes(const Case& input) {
  const PieceBoard& board = input.squares();
  std::vector<std::string> rows(board.rows(), std::string(board.columns(), '.'));
  for (const Line& tape : best_placement(board, Piece::rook).cover) {
    const Cell step = step_of(tape.direction);
    const char mark = tape.direction == Direction::row ? '-' : '|';
    for (const int way : {1, -1}) {
      for (Cell at = tape.cell; board.contains(at) && board.at(at) == Square::free;
           at = {at.row + way * step.row, at.column + way * step.column}) {
        char& shown = rows[at.row][at.column];
        shown = shown == '.' || shown == mark ? mark : '+';
      }
    }
  }
  std::string drawing;
  for (const std::string& row : rows) drawing += row + '\n';
  return drawing;
}

}  // namespace

JudgeProblem boj2414() {
  constexpr Grid grid = {50, SizeLine::rows_and_columns, "*\n.", "* (hole) or . (sound)"};
  JudgeProblem problem = grid_problem({"boj2414", Judge::baekjoon, 2, 128}, Piece::rook, grid);
  problem.draw = draw_tapes;
  const Mistake first_fit = problem.mistakes.front();
  problem.mistakes = {{"visited-not-reset", visited_not_reset, first_fit.answer},
                      confusion(Piece::rook, Square::wall, Square::hole, "tape-on-sound-cells",
                                "one tape for a whole row or column: a tape may cover only holes"),
                      swapped_symbols(Piece::rook, grid.symbols)};
  return problem;
}

}  // namespace setpiece::contest

#include "contest/piece_problem.hpp"

// Baekjoon 1574: the most rooks on a large rectangle with few holes.
namespace setpiece::contest {
namespace {

constexpr int most_rook_side = 300;
constexpr int most_holes = 600;
// On a board this small, any number of holes keeps the promise.
constexpr BoardFamily small_boards = {Piece::rook, 24, false, true, false};

// So few holes change a large board's answer only where they all but fill a line.
Case with_gutted_lines(Random& random, int side) {
  const Cell size = {side, side - random.below(2)};
  PieceBoard board(size.row, size.column);
  const bool keeps_the_start = random.chance(50);
  for (int lines = most_holes / side; lines > 0; --lines) {
    const bool is_row = random.chance(50);
    const int length = is_row ? size.column : size.row;
    const int line = random.below(is_row ? size.row : size.column);
    const int kept = random.below(3);
    for (int along = kept; along < length; ++along) {
      const int at = keeps_the_start ? along : length - 1 - along;
      board.set(is_row ? Cell{line, at} : Cell{at, line}, Square::hole);
    }
  }
  return {board};
}

std::vector<NamedInput> edge_cases_with_few_holes() {
  const auto holes_where = [](int rows, int columns, auto is_hole) {
    return std::vector{board_where(rows, columns, [&](int row, int column) {
      return is_hole(row, column) ? Square::hole : Square::free;
    })};
  };
  constexpr int last = most_rook_side - 1;
  return {{"no-free-cell", holes_where(2, most_rook_side, [](int, int) { return true; })},
          {"most-holes",
           holes_where(most_rook_side, most_rook_side, [](int row, int) { return row < 2; })},
          {"last-rows-share-a-column",
           holes_where(most_rook_side, most_rook_side,
                       [](int row, int column) { return row >= last - 1 && column > 0; })},
          {"last-columns-share-a-row",
           holes_where(most_rook_side, most_rook_side,
                       [](int row, int column) { return column >= last - 1 && row > 0; })}};
}

}  // namespace

JudgeProblem boj1574() {
  JudgeProblem problem = cell_list_problem({"boj1574", Judge::baekjoon, 2, 128}, Piece::rook,
                                           {most_rook_side, Square::hole, ' ', false});
  problem.keeps_promise = [](const Case& input) {
    const PieceBoard& board = input.squares();
    return board.rows() * board.columns() - std::ssize(free_cells_of(board)) <= most_holes;
  };
  problem.broken_promise = "found over 600 holes, expected N from 0 to 600";
  problem.edge_cases = [others = problem.edge_cases](Random& random) {
    return joined(others(random), edge_cases_with_few_holes());
  };
  problem.random_case = [](Random& random, int percent) {
    return percent == 0 || random.chance(50)
               ? random_board(small_boards, random, percent)
               : with_gutted_lines(random, most_rook_side * percent / 100);
  };
  return problem;
}

}  // namespace setpiece::contest

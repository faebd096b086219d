#include "contest/piece_problem.hpp"

// Baekjoon 2570: the most bishops on a square board with walls.
namespace setpiece::contest {

JudgeProblem boj2570() {
  return cell_list_problem({"boj2570", Judge::baekjoon, 1, 128}, Piece::bishop,
                           {100, Square::wall, '\n'});
}

}  // namespace setpiece::contest

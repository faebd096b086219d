#include "contest/piece_problem.hpp"

// Baekjoon 1799: the most bishops on a square board with holes.
namespace setpiece::contest {

JudgeProblem boj1799() {
  JudgeProblem problem = grid_problem({"boj1799", Judge::baekjoon, 10, 128}, Piece::bishop,
                                      {10, SizeLine::side, "10\n", "1 (free) or 0 (hole)", true});
  problem.cure_for_timeout =
      "split the board by colour: bishops on light and dark cells never meet, so search each "
      "colour apart and add the two answers";
  return problem;
}

}  // namespace setpiece::contest

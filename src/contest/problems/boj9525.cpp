#include "contest/piece_problem.hpp"

// Baekjoon 9525: the most rooks on a square board with pawns, which are walls.
namespace setpiece::contest {

JudgeProblem boj9525() {
  return grid_problem({"boj9525", Judge::baekjoon, 1, 128}, Piece::rook,
                      {100, SizeLine::side, ".\nX", ". (free) or X (pawn)"});
}

}  // namespace setpiece::contest

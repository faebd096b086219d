#include "contest/piece_problem.hpp"

// Baekjoon 1760: the most rooks on a rectangle with holes and walls.
namespace setpiece::contest {

JudgeProblem boj1760() {
  return grid_problem(
      {"boj1760", Judge::baekjoon, 2, 128}, Piece::rook,
      {100, SizeLine::rows_and_columns, "012", "0 (free), 1 (hole) or 2 (wall)", true});
}

}  // namespace setpiece::contest

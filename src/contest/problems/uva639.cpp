#include "contest/piece_problem.hpp"

// UVa 639: the most rooks on small square boards with walls.
namespace setpiece::contest {

JudgeProblem uva639() {
  return grid_problem({"uva639", Judge::uva, 3}, Piece::rook,
                      {4, SizeLine::side_or_zero_to_end, ".\nX", ". (free) or X (wall)"});
}

}  // namespace setpiece::contest

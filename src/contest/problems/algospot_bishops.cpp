#include "contest/piece_problem.hpp"

// Algospot BISHOPS: the most bishops on small square boards with walls.
namespace setpiece::contest {

JudgeProblem algospot_bishops() {
  JudgeProblem problem = grid_problem({"algospot-bishops", Judge::algospot}, Piece::bishop,
                                      {8, SizeLine::side, ".\n*", ". (free) or * (wall)"});
  problem.framing = Framing::counted;
  return problem;
}

}  // namespace setpiece::contest

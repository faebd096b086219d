#include "contest/piece_problem.hpp"

// Luogu P3355: the most knights on a square board with holes.
namespace setpiece::contest {

JudgeProblem luogu_p3355() {
  JudgeProblem problem = cell_list_problem({"luogu-p3355", Judge::luogu, 1, 125}, Piece::knight,
                                           {200, Square::hole, ' '});
  problem.keeps_promise = [](const Case& input) { return !free_cells_of(input.squares()).empty(); };
  problem.broken_promise = "found a hole on every cell, expected M below N * N";
  problem.cure_for_timeout =
      "match light cells to dark ones by Hopcroft-Karp or Dinic: one augmenting search for each of "
      "20,000 cells is too slow";
  return problem;
}

}  // namespace setpiece::contest

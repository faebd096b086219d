#include "contest/open_problem.hpp"

// Baekjoon 9663: the ways to place N queens on a full board of side N.
namespace setpiece::contest {

JudgeProblem boj9663() {
  return queens_problem({"boj9663", Judge::baekjoon, 10, 128},
                        {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14});
}

}  // namespace setpiece::contest

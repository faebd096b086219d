#pragma once

#include <string>

#include "contest/problem.hpp"

// What the double-6 problems share.
namespace setpiece::contest {

struct PipGrid {
  int rows;
  int columns;
  bool is_spaced;
};

/// One board, and the number of its layouts.
JudgeProblem domino_problem(const Listing& listing, const PipGrid& grid);

std::string write_pips(const DominoBoard& board, const PipGrid& grid);

}  // namespace setpiece::contest

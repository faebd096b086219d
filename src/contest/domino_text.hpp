#pragma once

#include <string>

#include "contest/problem.hpp"

// What the double-6 problems share in their text.
namespace setpiece::contest {

struct PipGrid {
  int rows;
  int columns;
  bool is_spaced;
};

DominoBoard read_pips(Scanner& in, const PipGrid& grid);
std::string write_pips(const DominoBoard& board, const PipGrid& grid);

}  // namespace setpiece::contest

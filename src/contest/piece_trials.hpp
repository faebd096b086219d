#pragma once

#include <vector>

#include "contest/problem.hpp"

// Generators, a shrinker and known mistakes, for the problems that ask for the most pieces.
namespace setpiece::contest {

struct BoardFamily {
  int most_side = 1;
  bool is_square = true;
  bool has_holes = false;
  bool has_walls = false;
};

std::vector<NamedCase> edge_boards(const BoardFamily& family, Random& random);
Case random_board(const BoardFamily& family, Random& random, int percent);
Simplifications simpler_boards(const BoardFamily& family, const Case& input);
std::vector<Mistake> piece_mistakes(Piece piece, const BoardFamily& family);

}  // namespace setpiece::contest

#pragma once

#include <vector>

#include "contest/domino_text.hpp"

// Generators, a shrinker and known mistakes, for the double-6 problems.
namespace setpiece::contest {

std::vector<NamedCase> edge_pips(const PipGrid& grid, Random& random);
/// Boards with hundreds of thousands of layouts.
std::vector<NamedCase> rich_pips(const PipGrid& grid);
Case random_pips(const PipGrid& grid, Random& random, int percent);
Simplifications simpler_pips(const Case& input);
std::vector<Mistake> domino_mistakes();

}  // namespace setpiece::contest

#pragma once

#include <optional>

#include "cover/model/problem.hpp"
#include "setpiece/count.hpp"

namespace setpiece::cover_problem {

/// The count, where the solutions are the matchings of a bipartite graph that saturate one side, or
/// that have so many edges, or any number. Nothing for any other problem, or where that count would
/// take years.
std::optional<Count> count_as_matchings(const cover::ExactCover& problem, Meter& meter);

}  // namespace setpiece::cover_problem

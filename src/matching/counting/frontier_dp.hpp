#pragma once

#include <memory>

#include "matching/counting/elimination.hpp"

// Frontier dynamic programming along an order of elimination.
//
// Where its tables would not fit, some right vertices are *sliced*: they leave the frontier, and
// inclusion-exclusion sees to it that none is used twice. Each halves the tables, about, and
// doubles the number of sweeps.
namespace setpiece::matching {

/// The plan needs at most `bytes`. There is none if no slicing gets it there.
Plan plan_frontier_dp(const std::shared_ptr<const Adjacency>& graph, const Order& order,
                      Sizes sizes, double bytes, Meter& meter);

}  // namespace setpiece::matching

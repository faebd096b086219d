#pragma once

#include "matching/counting/plan.hpp"

// Chooses how to count a graph: each connected component by the method that is forecast to be
// quickest within the meter's memory. It looks harder the longer the count would take.
namespace setpiece::matching {

inline constexpr double nanoseconds_in_year = 3.156e16;

/// The last of the plan's counts is that of the maximum matchings.
Plan plan_for_maximum(const Graph& graph, Methods methods, Meter& meter);
Plan plan_for_sizes(const Graph& graph, Sizes sizes, Methods methods, Meter& meter);

}  // namespace setpiece::matching

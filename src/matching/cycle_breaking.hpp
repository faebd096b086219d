#pragma once

#include <cstddef>
#include <span>

#include "matching/graph.hpp"
#include "support/meter.hpp"

namespace setpiece::matching {

/// `arcs` is a directed graph with no loops: both sides are the same vertices. Returns how many of
/// `removable` must be removed, in order, before none of the rest lies on a cycle. Takes linear
/// time.
std::size_t removals_to_break_cycles(const Graph& arcs, std::span<const Vertex> removable,
                                     Meter& meter);

}  // namespace setpiece::matching

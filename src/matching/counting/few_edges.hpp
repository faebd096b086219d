#pragma once

#include <cstdint>

#include "matching/graph.hpp"
#include "support/counts_by_size.hpp"

namespace setpiece::matching {

inline constexpr std::uint64_t few_edges = 4;

/// The counts for 0, 1, ... edges, up to `most` or the maximum, for `most` up to few_edges and a
/// graph of up to 2^30 edges. Takes linear time, or for 4 edges the sum of the squared degrees.
CountsBySize count_few_edges(const Graph& graph, std::uint64_t most, Meter& meter);

}  // namespace setpiece::matching

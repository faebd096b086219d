#pragma once

#include <cstdint>

#include "matching/graph.hpp"
#include "support/counts_by_size.hpp"

// Counting matchings is #P-hard. Each connected component is counted by frontier dynamic
// programming, with the kind of state, the side and the vertex order that are forecast to be
// quickest within the memory limit. Where none fits, these throw before any component is counted.
namespace setpiece::matching {

Count count_maximum_matchings(const Graph& graph, Meter& meter);
Count count_all_matchings(const Graph& graph, Meter& meter);

/// The matching polynomial: the counts for 0, 1, ... edges, up to `most` or the maximum, whichever
/// is less.
CountsBySize count_matchings_by_size(const Graph& graph, std::uint64_t most, Meter& meter);

}  // namespace setpiece::matching

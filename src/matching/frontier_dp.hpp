#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "matching/graph.hpp"
#include "support/counts_by_size.hpp"

// Two kinds of frontier dynamic programming that count the matchings of a graph. Both take the left
// vertices in order, and give each one unused neighbour or none. The *frontier* is the right
// vertices with neighbours both behind and ahead, and partial matchings that use it alike are one
// state.
namespace setpiece::matching {

/// The sizes of matching that are wanted. The counts of other sizes may be wrong or missing.
struct Sizes {
  std::uint64_t least = 0;
  std::uint64_t most = UINT64_MAX;
  bool merged = false;  ///< only the sum over all sizes, as entry 0
};

/// An upper bound on the bits of a wanted count, since a matching is a choice of that many edges.
inline double most_count_bits(const Graph& graph, Sizes sizes) {
  return static_cast<double>(sizes.most) *
         std::log2(1 + static_cast<double>(graph.neighbours.size()));
}

struct Forecast {
  double time = 0;  ///< about nanoseconds
  double bytes = 0;
};

/// Bitmask dynamic programming, with a count for every subset of the frontier.
CountsBySize count_by_subsets(const Graph& graph, Sizes sizes, Meter& meter);
Forecast forecast_subsets(const Graph& graph, Sizes sizes);

/// Right vertices with the same neighbours ahead are interchangeable, so a state has only how many
/// are used of each such class. Nested neighbourhoods make a single class, and this is then the
/// recurrence for the rook numbers of a Ferrers board.
CountsBySize count_by_classes(const Graph& graph, Sizes sizes, Meter& meter);
Forecast forecast_classes(const Graph& graph, Sizes sizes);

}  // namespace setpiece::matching

#pragma once

#include <cstdint>
#include <vector>

#include "matching/graph.hpp"
#include "support/meter.hpp"

// What one maximum matching tells about all of them. Each call takes linear time.
namespace setpiece::matching {

/// For each right vertex, whether an alternating path from an unmatched left vertex reaches it. Of
/// each matched pair, take the right vertex if it is reached and the left one if not: that is a
/// minimum vertex cover (König's theorem).
std::vector<bool> reached_rights(const Graph& graph, const Matching& matching, Meter& meter);

/// For each left vertex, the number of its strongly connected component, in the digraph where it
/// points at its neighbours' mates. Components are numbered in topological order. `reverse` is the
/// graph transposed, and the matching need not be maximum.
std::vector<Vertex> strong_components(const Graph& graph, const Graph& reverse,
                                      const Matching& matching, Meter& meter);

enum class Use : std::uint8_t { never, sometimes, always };

/// For each entry of graph.neighbours, which maximum matchings hold that edge: the
/// Dulmage-Mendelsohn decomposition.
std::vector<Use> edge_uses(const Graph& graph, const Matching& matching, Meter& meter);

}  // namespace setpiece::matching

#pragma once

#include "matching/counting/plan.hpp"

// Counts matchings of a few edges in polynomial time, by the cluster expansion.
//
// Take k edges in order, with no care for whether they meet. Möbius inversion over the partitions
// that say which share a left end, and which a right end, leaves the matchings. Each pair of
// partitions is a small bipartite *pattern*, whose term is its number of homomorphisms into the
// graph. The logarithm of the generating function needs only the connected patterns.
namespace setpiece::matching {

/// There is none for over 8 edges.
Plan plan_homomorphisms(const Graph& graph, Sizes sizes);

}  // namespace setpiece::matching

#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "matching/counting/plan.hpp"

// Ways to get a graph's counts from those of easier graphs.
namespace setpiece::matching {

/// The pairs of a left and a right vertex that are no edge.
Graph complement_of(const Graph& graph);

/// The counts of a graph with these sides, from all of its complement's up to `sizes.most`, by
/// inclusion-exclusion on the missing edges that a matching of the complete graph uses.
CountsBySize counts_from_complement(const CountsBySize& of_complement, Vertex lefts, Vertex rights,
                                    Sizes sizes, Meter& meter);

/// Some left vertices with just one neighbour more than their number. A perfect matching gives
/// them all but one of those, the *spare*, so each choice of it cuts the graph in two.
class TightSet {
 public:
  /// The most even such cut, of a connected graph in which every edge is in a perfect matching.
  static std::optional<TightSet> find(const Graph& graph, const Graph& reverse, Meter& meter);

  [[nodiscard]] const std::vector<Vertex>& spares() const { return neighbours_; }
  /// The two graphs, side by side in one.
  [[nodiscard]] Graph cut_with(const Graph& graph, Vertex spare) const;

 private:
  std::vector<bool> has_left_;
  std::vector<Vertex> neighbours_;  // in increasing order
};

}  // namespace setpiece::matching

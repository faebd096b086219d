#pragma once

#include <tsl/robin_map.h>

#include <array>

#include "matching/counting/elimination.hpp"
#include "support/random.hpp"

// Orders of elimination with small frontiers. They decide only the cost of a count.
namespace setpiece::matching {

/// Orders of the left vertices alone.
Order as_numbered(const Graph& graph);
Order by_degree(const Graph& graph);
/// Greedy. Of the left vertices next to the frontier, it takes the one that adds the fewest right
/// vertices to it and removes the most. The graph is connected.
Order narrowest_first(const Graph& graph, const Graph& reverse, Vertex first, Meter& meter);

/// Puts each right vertex straight after its last neighbour.
Order with_rights(const Adjacency& graph, const Order& lefts);

/// A depth-first walk of the minimum-degree elimination tree, which suits tree-like graphs. It is
/// empty where the tree is far too wide.
Order along_elimination_tree(const Adjacency& graph, Meter& meter);

/// Local search on the number of table entries. A move takes a vertex out, and puts it back at the
/// place that is best after some noise.
class OrderSearch {
 public:
  OrderSearch(const Adjacency& graph, Sizes sizes) : graph_(graph), bounds_(graph, sizes, 0) {}

  /// About how many nanoseconds a move takes.
  [[nodiscard]] double move_time() const {
    return 3.0 * static_cast<double>(graph_.edge_count()) + 30.0 * graph_.size();
  }
  Order improved(Order order, std::uint64_t moves, Meter& meter);

 private:
  double cost_at(Cut cut);
  /// Returns the cost of the new order.
  double move(Order& order, double noise);

  const Adjacency& graph_;
  LayerBounds bounds_;
  Random random_{1};
  tsl::robin_map<std::uint64_t, double> costs_;
  std::vector<Vertex> place_;
  std::vector<Vertex> first_seen_;
  std::vector<std::array<int, 3>> changes_;
  std::vector<double> totals_;
};

}  // namespace setpiece::matching

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "matching/counting/layers.hpp"
#include "matching/counting/plan.hpp"

// The frontier DP eliminates the vertices of both sides, one at a time. The *frontier* is those
// that remain and have an eliminated neighbour, so its largest size is the order's vertex
// separation.
//
// Think of a token on each left vertex, which an edge moves to its right end. A state is the set of
// frontier vertices that hold a token, and only some numbers of tokens can be on the frontier and
// still give a wanted size. For perfect matchings just one can.
namespace setpiece::matching {

using Order = std::vector<Vertex>;

/// A bipartite graph with one numbering for both sides, the left first.
class Adjacency {
 public:
  Adjacency(const Graph& graph, const Graph& reverse);

  [[nodiscard]] Vertex size() const { return lists_.left_count(); }
  [[nodiscard]] Vertex left_count() const { return lefts_; }
  [[nodiscard]] Vertex right_count() const { return size() - lefts_; }
  [[nodiscard]] std::size_t edge_count() const { return lists_.neighbours.size() / 2; }
  [[nodiscard]] bool is_left(Vertex vertex) const { return vertex < lefts_; }
  [[nodiscard]] std::span<const Vertex> of(Vertex vertex) const { return lists_.of(vertex); }

 private:
  Graph lists_;
  Vertex lefts_;
};

/// How far an order has come.
struct Cut {
  std::int64_t eliminated_lefts = 0;
  std::int64_t eliminated_rights = 0;
  int frontier_lefts = 0;
  int frontier_rights = 0;

  [[nodiscard]] int width() const { return frontier_lefts + frontier_rights; }
};

/// Which layers can lead to a matching of a wanted size.
class LayerBounds {
 public:
  struct Range {
    std::int64_t first;
    std::int64_t last;
  };
  struct Extent {
    double layers = 0;
    double leaves = 0;
    double entries = 0;
  };

  /// `sliced` right vertices are outside the order, as frontier_dp.hpp explains.
  LayerBounds(const Adjacency& graph, Sizes sizes, int sliced);

  /// How many eliminated left vertices may be unmatched, with so many tokens on the frontier and on
  /// sliced vertices. Where sizes are merged they are not counted, and this is 0 or nothing.
  [[nodiscard]] Range unmatched_lefts(Cut cut, std::int64_t on_frontier,
                                      std::int64_t on_sliced) const;
  [[nodiscard]] Extent extent(Cut cut);

 private:
  std::int64_t spare_lefts_;
  std::int64_t spare_rights_;
  std::int64_t most_;
  bool merged_;
  int sliced_;
  Binomials binomials_;
};

}  // namespace setpiece::matching

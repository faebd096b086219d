#pragma once

#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

namespace setpiece::matching {

using Vertex = std::uint32_t;
inline constexpr Vertex nobody = UINT32_MAX;

struct Edge {
  Vertex left;
  Vertex right;
};

/// A bipartite graph in compressed sparse row form: each left vertex's list of right neighbours.
struct Graph {
  Vertex right_count = 0;
  std::vector<std::uint32_t> start = {0};  ///< where each list starts, and where the last ends
  std::vector<Vertex> neighbours;

  [[nodiscard]] Vertex left_count() const { return static_cast<Vertex>(start.size() - 1); }
  [[nodiscard]] std::span<const Vertex> of(Vertex left) const {
    return {neighbours.data() + start[left], neighbours.data() + start[left + 1]};
  }
  void end_list() { start.push_back(static_cast<std::uint32_t>(neighbours.size())); }

  bool operator<(const Graph& other) const {
    return std::tie(right_count, start, neighbours) <
           std::tie(other.right_count, other.start, other.neighbours);
  }

  /// The same graph with its sides exchanged, and each list in increasing order.
  [[nodiscard]] Graph transposed() const;
  /// The connected components that have an edge, each numbered afresh in the same order.
  [[nodiscard]] std::vector<Graph> components() const;
};

struct Matching {
  std::vector<Vertex> right_of;  ///< for each left vertex, its mate or `nobody`
  std::vector<Vertex> left_of;

  Matching(Vertex lefts, Vertex rights) : right_of(lefts, nobody), left_of(rights, nobody) {}
  void join(Vertex left, Vertex right) {
    right_of[left] = right;
    left_of[right] = left;
  }
  [[nodiscard]] std::int64_t size() const;
};

}  // namespace setpiece::matching

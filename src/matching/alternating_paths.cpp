#include "matching/alternating_paths.hpp"

#include <algorithm>
#include <utility>

namespace setpiece::matching {

// Kosaraju's algorithm: order by finishing time, then flood the reversed graph in that order.
std::vector<Vertex> strong_components(const Graph& graph, const Graph& reverse,
                                      const Matching& matching, Meter& meter) {
  std::vector<Vertex> finished;
  std::vector<bool> seen(graph.left_count());
  std::vector<std::pair<Vertex, std::uint32_t>> path;
  const auto visit = [&](Vertex left) {
    if (left == nobody || seen[left]) return;
    seen[left] = true;
    path.emplace_back(left, graph.start[left]);
    meter.work(4 * graph.of(left).size());
  };
  for (Vertex root = 0; root < graph.left_count(); ++root) {
    for (visit(root); !path.empty();) {
      auto& [left, edge] = path.back();
      if (edge < graph.start[left + 1]) {
        visit(matching.left_of[graph.neighbours[edge++]]);
      } else {
        finished.push_back(left);
        path.pop_back();
      }
    }
  }

  std::vector<Vertex> cycle(graph.left_count(), nobody);
  std::ranges::reverse(finished);
  std::vector<Vertex> pending;
  for (Vertex cycles = 0; const Vertex root : finished) {
    if (cycle[root] != nobody) continue;
    cycle[root] = cycles++;
    for (pending = {root}; !pending.empty();) {
      const Vertex right = matching.right_of[pending.back()];
      pending.pop_back();
      if (right == nobody) continue;
      meter.work(4 * reverse.of(right).size());
      for (const Vertex left : reverse.of(right)) {
        if (cycle[left] == nobody) cycle[left] = cycle[root], pending.push_back(left);
      }
    }
  }
  return cycle;
}

std::vector<bool> reached_rights(const Graph& graph, const Matching& matching, Meter& meter) {
  std::vector<bool> reached(graph.right_count);
  std::vector<Vertex> queue;
  for (Vertex left = 0; left < graph.left_count(); ++left) {
    if (matching.right_of[left] == nobody) queue.push_back(left);
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    meter.work(2 * graph.of(queue[next]).size());
    for (const Vertex right : graph.of(queue[next])) {
      if (reached[right]) continue;
      reached[right] = true;
      queue.push_back(matching.left_of[right]);
    }
  }
  return reached;
}

std::vector<Use> edge_uses(const Graph& graph, const Matching& matching, Meter& meter) {
  const Graph reverse = graph.transposed();
  Matching mirrored = matching;
  std::swap(mirrored.left_of, mirrored.right_of);
  const std::vector<bool> right_reached = reached_rights(graph, matching, meter);
  const std::vector<bool> left_reached = reached_rights(reverse, mirrored, meter);
  const std::vector<Vertex> cycle = strong_components(graph, reverse, matching, meter);

  // A vertex is spare if some maximum matching leaves it out. Any edge at a spare vertex can be
  // swapped in or out along a path, and any other edge only round a cycle.
  const auto is_spare = [](Vertex mate, const std::vector<bool>& reached) {
    return mate == nobody || reached[mate];
  };
  std::vector<Vertex> cycle_size(graph.left_count());
  for (const Vertex number : cycle) ++cycle_size[number];
  std::vector<Use> uses;
  uses.reserve(graph.neighbours.size());
  for (Vertex left = 0; left < graph.left_count(); ++left) {
    meter.work(2 * graph.of(left).size());
    for (const Vertex right : graph.of(left)) {
      const Vertex holder = matching.left_of[right];
      if (is_spare(matching.right_of[left], right_reached) || is_spare(holder, left_reached)) {
        uses.push_back(Use::sometimes);
      } else if (holder == left) {
        uses.push_back(cycle_size[cycle[left]] > 1 ? Use::sometimes : Use::always);
      } else {
        uses.push_back(cycle[holder] == cycle[left] ? Use::sometimes : Use::never);
      }
    }
  }
  return uses;
}

}  // namespace setpiece::matching

#include "matching/cycle_breaking.hpp"

#include <numeric>

#include "matching/alternating_paths.hpp"

namespace setpiece::matching {
namespace {

// For each vertex, the number of its strongly connected component once the removable vertices have
// lost their arcs.
std::vector<Vertex> components_without(const Graph& arcs, std::span<const Vertex> removable,
                                       Meter& meter) {
  std::vector<bool> is_removable(arcs.left_count());
  for (const Vertex vertex : removable) is_removable[vertex] = true;
  Graph lasting;
  lasting.right_count = arcs.right_count;
  Matching identity(arcs.left_count(), arcs.right_count);
  for (Vertex from = 0; from < arcs.left_count(); ++from) {
    if (!is_removable[from]) {
      lasting.neighbours.insert(lasting.neighbours.end(), arcs.of(from).begin(),
                                arcs.of(from).end());
    }
    lasting.end_list();
    identity.join(from, from);
  }
  return strong_components(lasting, lasting.transposed(), identity, meter);
}

}  // namespace

// Once those components are contracted, every cycle passes through a removable vertex. Kahn's
// algorithm peels away the vertices that no arc enters, so nothing is left exactly when no cycle
// is.
std::size_t removals_to_break_cycles(const Graph& arcs, std::span<const Vertex> removable,
                                     Meter& meter) {
  const Vertex vertices = arcs.left_count();
  Graph membership = {vertices, std::vector<std::uint32_t>(vertices + 1),
                      components_without(arcs, removable, meter)};
  std::iota(membership.start.begin(), membership.start.end(), 0);
  const std::vector<Vertex>& part_of = membership.neighbours;
  const Graph members = membership.transposed();
  std::vector<std::uint32_t> entering(vertices);
  for (Vertex from = 0; from < vertices; ++from) {
    for (const Vertex to : arcs.of(from))
      entering[part_of[to]] += part_of[to] != part_of[from] ? 1 : 0;
  }

  std::vector<bool> is_gone(vertices);
  Vertex remaining = vertices;
  std::vector<Vertex> pending;
  const auto peel_from = [&](Vertex first) {
    for (pending.push_back(first); !pending.empty();) {
      const Vertex part = pending.back();
      pending.pop_back();
      if (is_gone[part]) continue;
      is_gone[part] = true;
      --remaining;
      for (const Vertex from : members.of(part)) {
        meter.work(4 + 2 * arcs.of(from).size());
        for (const Vertex to : arcs.of(from)) {
          if (part_of[to] != part && --entering[part_of[to]] == 0) pending.push_back(part_of[to]);
        }
      }
    }
  };
  for (Vertex part = 0; part < vertices; ++part) {
    if (entering[part] == 0) peel_from(part);
  }
  std::size_t removals = 0;
  while (remaining > 0) peel_from(part_of[removable[removals++]]);
  return removals;
}

}  // namespace setpiece::matching

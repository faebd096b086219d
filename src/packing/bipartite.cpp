#include "packing/bipartite.hpp"

#include <array>

#include "matching/alternating_paths.hpp"
#include "matching/push_relabel.hpp"

namespace setpiece::packing {

std::optional<Packing> largest_if_bipartite(const SetPacking& part, Meter& meter) {
  for (Item item = 0; item < part.item_count(); ++item) {
    if (part.holders_of(item).size() > 2) return std::nullopt;
  }
  constexpr std::uint8_t unseen = 2;
  std::vector<std::uint8_t> side_of(part.option_count(), unseen);
  Rivals rivals(part);
  std::vector<Option> queue = {0};
  side_of[0] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const std::uint8_t side = side_of[queue[next]];
    for (const Option rival : rivals.of(queue[next], meter)) {
      if (side_of[rival] == side) return std::nullopt;
      if (std::exchange(side_of[rival], 1 - side) == unseen) queue.push_back(rival);
    }
  }

  // Every option is both a left and a right vertex, and has edges as only one of them.
  matching::Graph graph = {.right_count = part.option_count(), .neighbours = {}};
  for (Option option = 0; option < part.option_count(); ++option, graph.end_list()) {
    if (side_of[option] != 0) continue;
    for (const Option rival : rivals.of(option, meter)) graph.neighbours.push_back(rival);
  }
  const matching::Matching best = match_sparse(graph, meter);
  const std::vector<bool> reached = reached_rights(graph, best, meter);
  Packing packing;
  for (Option option = 0; option < part.option_count(); ++option) {
    const matching::Vertex mate = best.right_of[option];
    if (side_of[option] == 0 ? mate == matching::nobody || reached[mate] : !reached[option])
      packing.push_back(option);
  }
  return packing;
}

}  // namespace setpiece::packing

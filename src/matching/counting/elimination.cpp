#include "matching/counting/elimination.hpp"

#include <algorithm>

namespace setpiece::matching {

Adjacency::Adjacency(const Graph& graph, const Graph& reverse)
    : lists_(graph), lefts_(graph.left_count()) {
  for (Vertex& right : lists_.neighbours) right += lefts_;
  for (Vertex right = 0; right < reverse.left_count(); ++right) {
    lists_.neighbours.insert(lists_.neighbours.end(), reverse.of(right).begin(),
                             reverse.of(right).end());
    lists_.end_list();
  }
}

LayerBounds::LayerBounds(const Adjacency& graph, Sizes sizes, int sliced)
    : spare_lefts_(graph.left_count() - static_cast<std::int64_t>(sizes.least)),
      spare_rights_(graph.right_count() - static_cast<std::int64_t>(sizes.least)),
      most_(static_cast<std::int64_t>(std::min<std::uint64_t>(sizes.most, graph.size()))),
      merged_(sizes.merged),
      sliced_(sliced) {}

LayerBounds::Range LayerBounds::unmatched_lefts(Cut cut, std::int64_t on_frontier,
                                                std::int64_t on_sliced) const {
  // Each of these tokens was left on an unmatched left vertex, or went with a matched right one.
  const std::int64_t gone = cut.eliminated_lefts + cut.frontier_lefts - on_frontier - on_sliced;
  const std::int64_t fewest_matched =
      std::max<std::int64_t>(0, cut.eliminated_rights - spare_rights_);
  const std::int64_t most_matched = std::min(cut.eliminated_rights, most_ - on_sliced);
  const Range range = {
      std::max({std::int64_t{0}, cut.eliminated_lefts - most_, gone - most_matched}),
      std::min({cut.eliminated_lefts - on_sliced, spare_lefts_, gone - fewest_matched})};
  if (on_frontier < 0 || on_frontier > cut.width() || on_sliced > sliced_) return {0, -1};
  return merged_ && range.first <= range.last ? Range{0, 0} : range;
}

LayerBounds::Extent LayerBounds::extent(Cut cut) {
  if (cut.width() > widest_frontier) return {INFINITY, INFINITY};
  binomials_.extend_to(cut.width());
  // A shortcut past the layers that the bounds rule out.
  const std::int64_t tokens = cut.eliminated_lefts + cut.frontier_lefts;
  Extent extent;
  for (int on_sliced = 0; on_sliced <= sliced_; ++on_sliced) {
    const std::int64_t first =
        std::max<std::int64_t>(0, tokens - on_sliced - spare_lefts_ - cut.eliminated_rights);
    for (std::int64_t ones = first; ones <= cut.width(); ++ones) {
      const auto [fewest, most] = unmatched_lefts(cut, ones, on_sliced);
      if (most < 0) break;
      const auto layers = static_cast<double>(std::max<std::int64_t>(0, most - fewest + 1));
      if (layers == 0) continue;
      extent.layers += layers;
      for (int low = 0; low <= most_leaf_variables && cut.width() > most_leaf_variables; ++low)
        extent.leaves += layers * binomials_(cut.width() - most_leaf_variables, ones - low);
      extent.entries += layers * binomials_(cut.width(), ones);
    }
  }
  return extent;
}

}  // namespace setpiece::matching

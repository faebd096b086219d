#include "matching/counting/reductions.hpp"

#include <algorithm>
#include <array>

#include "matching/alternating_paths.hpp"
#include "matching/push_relabel.hpp"
#include "support/long_counts.hpp"

namespace setpiece::matching {

Graph complement_of(const Graph& graph) {
  Graph complement;
  complement.right_count = graph.right_count;
  std::vector<Vertex> last_left(graph.right_count, nobody);
  for (Vertex left = 0; left < graph.left_count(); ++left) {
    for (const Vertex right : graph.of(left)) last_left[right] = left;
    for (Vertex right = 0; right < graph.right_count; ++right) {
      if (last_left[right] != left) complement.neighbours.push_back(right);
    }
    complement.end_list();
  }
  return complement;
}

CountsBySize counts_from_complement(const CountsBySize& of_complement, Vertex lefts, Vertex rights,
                                    Sizes sizes, Meter& meter) {
  CountsBySize counts(sizes.least);
  for (auto edges = static_cast<Vertex>(sizes.least);
       edges <= std::min<std::uint64_t>({sizes.most, lefts, rights}); ++edges) {
    std::array<Count, 2> sums;  // for an even and an odd number of missing edges
    Count rest = 1;  // the ways to place the others in the complete graph that they leave
    for (Vertex others = 0; others <= edges; ++others) {
      const Vertex missing = edges - others;
      if (others > 0)
        rest =
            quotient(rest * (std::uint64_t{lefts - missing} * (rights - missing)), others, meter);
      if (missing < of_complement.size())
        sums[missing % 2] += multiply(of_complement[missing], rest, meter);
    }
    counts.push_back(difference(sums[0], sums[1]));
  }
  return sizes.merged ? CountsBySize{sum_of(counts)} : counts;
}

// Take a perfect matching, and let each left vertex point at its neighbours' mates. With one vertex
// deleted, a set that no arc leaves has only its own mates as neighbours, and the deleted one's.
std::optional<TightSet> TightSet::find(const Graph& graph, const Graph& reverse, Meter& meter) {
  const Vertex size = graph.left_count();
  const Matching perfect = match_sparse(graph, meter);
  std::optional<TightSet> best;
  Vertex best_half = size / 4;  // a smaller one leaves the other nearly as hard as the whole
  for (Vertex deleted = 0; deleted < size; ++deleted) {
    Matching rest = perfect;
    rest.left_of[perfect.right_of[deleted]] = rest.right_of[deleted] = nobody;
    const std::vector<Vertex> component = strong_components(graph, reverse, rest, meter);
    // In topological order, no arc leaves the components from any one on.
    std::vector<Vertex> members(size + 1);
    for (Vertex left = 0; left < size; ++left) members[component[left]] += left == deleted ? 0 : 1;
    for (Vertex first = size, inside = 0; first-- > 0;) {
      inside += members[first];
      if (std::min(inside, size - inside) <= best_half) continue;
      best_half = std::min(inside, size - inside);
      best.emplace().has_left_.resize(size);
      for (Vertex left = 0; left < size; ++left) {
        best->has_left_[left] = left != deleted && component[left] >= first;
        if (left == deleted || component[left] >= first)
          best->neighbours_.push_back(perfect.right_of[left]);
      }
    }
  }
  if (best) std::ranges::sort(best->neighbours_);
  return best;
}

Graph TightSet::cut_with(const Graph& graph, Vertex spare) const {
  Graph halves;
  halves.right_count = graph.right_count;
  for (Vertex left = 0; left < graph.left_count(); ++left) {
    for (const Vertex right : graph.of(left)) {
      if (has_left_[left] == (right != spare && std::ranges::binary_search(neighbours_, right)))
        halves.neighbours.push_back(right);
    }
    halves.end_list();
  }
  return halves;
}

}  // namespace setpiece::matching

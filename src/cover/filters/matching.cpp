#include "cover/filters/matching.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "matching/alternating_paths.hpp"
#include "matching/push_relabel.hpp"

namespace setpiece::cover {
namespace {

using Kinds = std::array<std::uint32_t, 2>;

// The filter's result as a proof step. Each matched pair gets opposite weights, such that no edge
// weighs less than 0. For a perfect matching they come from the topological order of its strong
// components: the total is 0, and just the unmatchable edges weigh more. Otherwise they mark a set
// that violates Hall's condition, and the total is negative.
std::vector<std::int64_t> as_weights(const matching::Graph& graph, const matching::Matching& best,
                                     Kinds kinds, Meter& meter) {
  const std::size_t size = graph.right_count;
  std::vector<std::int64_t> weights(3 * size);
  const std::span<std::int64_t> lefts(&weights[kinds[0] * size], size);
  const std::span<std::int64_t> rights(&weights[kinds[1] * size], size);
  if (best.size() == graph.right_count) {
    const std::vector<matching::Vertex> ranks =
        strong_components(graph, graph.transposed(), best, meter);
    for (matching::Vertex left = 0; left < size; ++left) {
      rights[best.right_of[left]] = ranks[left];
      lefts[left] = -std::int64_t{ranks[left]};
    }
    return weights;
  }
  const std::vector<bool> is_reached = reached_rights(graph, best, meter);
  for (matching::Vertex vertex = 0; vertex < size; ++vertex) {
    const matching::Vertex mate = best.right_of[vertex];
    lefts[vertex] = mate == matching::nobody || is_reached[mate] ? -1 : 0;
    rights[vertex] = is_reached[vertex] ? 1 : 0;
  }
  return weights;
}

bool filter_pair(TripleState& state, Kinds kinds, Steps* steps, Meter& meter) {
  const TripleProblem& problem = state.problem();
  const std::uint32_t size = problem.size();
  const auto right_of = [&](Option option) {
    return problem.items_of(option)[kinds[1]] - kinds[1] * size;
  };
  matching::Graph graph;
  graph.right_count = size;
  graph.neighbours.reserve(problem.option_count() - state.kills());
  // Options with the same two items are one edge.
  std::vector<std::uint32_t> edge_of(problem.option_count());
  std::vector<std::uint32_t> last_edge_to(size, UINT32_MAX);
  for (Item left = 0; left < size; ++left) {
    for (const Option option : problem.options_of(kinds[0] * size + left)) {
      if (!state.is_live(option)) continue;
      std::uint32_t& edge = last_edge_to[right_of(option)];
      if (edge == UINT32_MAX || edge < graph.start.back()) {
        edge = static_cast<std::uint32_t>(graph.neighbours.size());
        graph.neighbours.push_back(right_of(option));
      }
      edge_of[option] = edge;
    }
    graph.end_list();
    meter.work(16);
  }
  const matching::Matching best = match_sparse(graph, meter);
  std::vector<Option> unmatchable;
  if (best.size() == size) {
    const std::vector<matching::Use> uses = edge_uses(graph, best, meter);
    for (Option option = 0; option < problem.option_count(); ++option) {
      if (state.is_live(option) && uses[edge_of[option]] == matching::Use::never)
        unmatchable.push_back(option);
    }
    if (unmatchable.empty()) return true;
  }
  if (steps != nullptr)
    steps->emplace_back(weights_step(state, as_weights(graph, best, kinds, meter)));
  return !unmatchable.empty() &&
         std::ranges::all_of(unmatchable, [&](Option option) { return state.kill(option); });
}

}  // namespace

bool filter_by_matching(TripleState& state, Steps* steps, Meter& meter) {
  // The *surplus* is the options beyond one solution's. A round must kill one in this many of them
  // to earn another.
  constexpr std::size_t surplus_per_useful_kill = 16;
  // With only one in this many left, the rest is cheaper to finish as parts.
  constexpr std::size_t surplus_per_survivor = 4;
  const TripleProblem& problem = state.problem();
  const std::size_t surplus = problem.option_count() - problem.size();
  if (0.6 * problem.bytes() > meter.memory()) return true;
  for (;;) {
    const std::size_t before = state.kills();
    for (const Kinds kinds : {Kinds{0, 2}, Kinds{1, 2}, Kinds{0, 1}}) {
      if (!filter_pair(state, kinds, steps, meter)) return false;
      if (surplus - state.kills() <= surplus / surplus_per_survivor) return true;
    }
    if (state.kills() - before <= surplus / surplus_per_useful_kill) return true;
  }
}

}  // namespace setpiece::cover

#include "matching/counting.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "matching/alternating_paths.hpp"
#include "matching/frontier_dp.hpp"
#include "matching/push_relabel.hpp"
#include "support/long_counts.hpp"

namespace setpiece::matching {
namespace {

using Order = std::vector<Vertex>;

// Planning should cost less than the count that it saves, and takes about this long for each edge.
constexpr double planning_nanoseconds = 2000;
// A greedy order is tried from many starts on a small graph, from one on a large graph, and not at
// all beyond that.
constexpr Vertex many_starts = 16;
constexpr double small_graph_edges = 1e4;
constexpr double large_graph_edges = 1e6;
// A component that takes less is counted before a thread has started.
constexpr double nanoseconds_worth_a_thread = 1e6;

Graph reordered(const Graph& graph, const Order& order) {
  Graph result;
  result.right_count = graph.right_count;
  for (const Vertex left : order) {
    result.neighbours.insert(result.neighbours.end(), graph.of(left).begin(), graph.of(left).end());
    result.end_list();
  }
  return result;
}

Order shortest_first(const Graph& graph) {
  Order order(graph.left_count());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](Vertex left) { return graph.of(left).size(); });
  return order;
}

// A greedy order of small pathwidth. Of the left vertices next to the frontier, it takes the one
// that adds the fewest right vertices to it and removes the most.
Order narrowest_first(const Graph& graph, const Graph& reverse, Vertex first, Meter& meter) {
  std::vector<int> price(graph.left_count());
  for (Vertex left = 0; left < graph.left_count(); ++left) {
    price[left] = static_cast<int>(graph.of(left).size());
  }
  std::vector<std::size_t> seen(graph.right_count);
  std::vector<bool> done(graph.left_count());
  std::set<std::pair<int, Vertex>> nearby = {{price[first], first}};
  Order order;
  while (!nearby.empty()) {
    const Vertex left = nearby.extract(nearby.begin()).value().second;
    done[left] = true;
    order.push_back(left);
    for (const Vertex right : graph.of(left)) {
      ++seen[right];
      const int saving = int{seen[right] == 1} + int{seen[right] + 1 == reverse.of(right).size()};
      if (saving == 0) continue;
      meter.work(32 * reverse.of(right).size());
      for (const Vertex other : reverse.of(right)) {
        if (done[other]) continue;
        nearby.erase({price[other], other});
        nearby.emplace(price[other] -= saving, other);
      }
    }
  }
  return order;
}

struct Plan {
  Graph graph;
  Sizes sizes;
  CountsBySize (*run)(const Graph&, Sizes, Meter&) = nullptr;
  Forecast forecast = {INFINITY, INFINITY};
};

Plan plan_for(const Graph& part, Sizes sizes, Meter& meter) {
  Plan best;
  const auto consider = [&](const Graph& graph) {
    meter.work(8 * graph.neighbours.size());
    for (const auto& [run, forecast] :
         {std::pair(&count_by_subsets, forecast_subsets(graph, sizes)),
          std::pair(&count_by_classes, forecast_classes(graph, sizes))}) {
      const bool both_fit = std::max(forecast.bytes, best.forecast.bytes) <= meter.memory();
      if (both_fit ? forecast.time < best.forecast.time : forecast.bytes < best.forecast.bytes) {
        best = {graph, sizes, run, forecast};
      }
    }
  };
  const auto edges = static_cast<double>(part.neighbours.size());
  const auto is_cheap = [&] {
    return best.forecast.time < planning_nanoseconds * edges &&
           best.forecast.bytes <= meter.memory();
  };
  consider(part);
  if (!is_cheap()) {
    const Graph reverse = part.transposed();
    consider(reverse);
    consider(reordered(part, shortest_first(part)));
    consider(reordered(reverse, shortest_first(reverse)));
    const Vertex starts = edges < small_graph_edges   ? many_starts
                          : edges < large_graph_edges ? 1
                                                      : 0;
    for (Vertex start = 0; start < starts && !is_cheap(); ++start) {
      for (const auto& [side, other] : {std::pair(&part, &reverse), std::pair(&reverse, &part)}) {
        const Vertex first = side->left_count() * start / starts;
        consider(reordered(*side, narrowest_first(*side, *other, first, meter)));
      }
    }
  }
  meter.require(best.forecast.bytes, "counting placements is hard in general, and this board");
  return best;
}

// Counts each connected component, for the sizes that `sizes_of` wants of it.
template <class SizesOf>
std::vector<CountsBySize> count_components(const Graph& graph, SizesOf sizes_of, Meter& meter) {
  const Meter::Reservation reserved(
      meter, 40.0 * static_cast<double>(graph.neighbours.size()) + 200.0 * graph.left_count(),
      "counting this board");
  std::vector<Plan> plans;
  for (const Graph& part : graph.components())
    plans.push_back(plan_for(part, sizes_of(part), meter));
  meter.enter("counting");
  std::vector<CountsBySize> counts(plans.size());
  const auto run = [&](std::size_t index, Meter& share) {
    counts[index] = plans[index].run(plans[index].graph, plans[index].sizes, share);
  };
  const auto is_long = [](const Plan& plan) {
    return plan.forecast.time > nanoseconds_worth_a_thread;
  };
  const auto quick = std::partition(plans.begin(), plans.end(), is_long) - plans.begin();
  meter.run_all(quick, run);
  for (std::size_t index = quick; index < plans.size(); ++index) run(index, meter);
  return counts;
}

Count product_of_last_entries(std::vector<CountsBySize> counts, Meter& meter) {
  std::vector<Count> factors;
  factors.reserve(counts.size());
  for (CountsBySize& of_component : counts) factors.push_back(std::move(of_component.back()));
  return multiply_all(std::move(factors), meter);
}

}  // namespace

Count count_maximum_matchings(const Graph& graph, Meter& meter) {
  // Edges that are in all maximum matchings or in none do not change the count, and without them
  // the graph falls into smaller components.
  const std::vector<Use> uses = edge_uses(graph, match_sparse(graph, meter), meter);
  Graph undecided;
  undecided.right_count = graph.right_count;
  for (Vertex left = 0; left < graph.left_count(); ++left) {
    for (std::uint32_t edge = graph.start[left]; edge < graph.start[left + 1]; ++edge) {
      if (uses[edge] == Use::sometimes) undecided.neighbours.push_back(graph.neighbours[edge]);
    }
    undecided.end_list();
  }
  // In each such component, a maximum matching saturates the smaller side.
  const auto sizes_of = [](const Graph& part) {
    const Vertex size = std::min(part.left_count(), part.right_count);
    return Sizes{size, size};
  };
  return product_of_last_entries(count_components(undecided, sizes_of, meter), meter);
}

Count count_all_matchings(const Graph& graph, Meter& meter) {
  const auto merged = [](const Graph& /*part*/) { return Sizes{.merged = true}; };
  return product_of_last_entries(count_components(graph, merged, meter), meter);
}

CountsBySize count_matchings_by_size(const Graph& graph, std::uint64_t most, Meter& meter) {
  const auto up_to_most = [&](const Graph& /*part*/) { return Sizes{.most = most}; };
  std::vector<CountsBySize> counts = count_components(graph, up_to_most, meter);
  for (CountsBySize& of_component : counts) {
    while (of_component.back() == 0) of_component.pop_back();
  }
  return product_of(std::move(counts), most, meter);
}

}  // namespace setpiece::matching

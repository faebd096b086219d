#include "matching/counting/orders.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace setpiece::matching {

Order as_numbered(const Graph& graph) {
  Order order(graph.left_count());
  std::iota(order.begin(), order.end(), 0);
  return order;
}

Order by_degree(const Graph& graph) {
  Order order = as_numbered(graph);
  std::ranges::stable_sort(order, {}, [&](Vertex left) { return graph.of(left).size(); });
  return order;
}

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

Order with_rights(const Adjacency& graph, const Order& lefts) {
  std::vector<Vertex> seen(graph.size());
  Order order;
  order.reserve(graph.size());
  for (const Vertex left : lefts) {
    order.push_back(left);
    for (const Vertex right : graph.of(left)) {
      if (++seen[right] == graph.of(right).size()) order.push_back(right);
    }
  }
  return order;
}

Order along_elimination_tree(const Adjacency& graph, Meter& meter) {
  constexpr std::size_t widest_bag = 40;
  // Eliminating a vertex makes a clique of its neighbours, the first of which to go is its parent.
  std::vector<std::vector<Vertex>> neighbours(graph.size());
  std::set<std::pair<std::size_t, Vertex>> waiting;
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    neighbours[vertex].assign(graph.of(vertex).begin(), graph.of(vertex).end());
    std::ranges::sort(neighbours[vertex]);
    waiting.emplace(neighbours[vertex].size(), vertex);
  }
  Order eliminated;
  std::vector<Vertex> place(graph.size());
  for (std::vector<Vertex> joined; !waiting.empty();) {
    const auto [degree, vertex] = waiting.extract(waiting.begin()).value();
    if (degree > widest_bag) return {};
    place[vertex] = static_cast<Vertex>(eliminated.size());
    eliminated.push_back(vertex);
    for (const Vertex other : neighbours[vertex]) {
      joined.clear();
      std::ranges::set_union(neighbours[other], neighbours[vertex], std::back_inserter(joined));
      std::erase(joined, vertex);
      std::erase(joined, other);
      waiting.erase({neighbours[other].size(), other});
      waiting.emplace(joined.size(), other);
      neighbours[other].swap(joined);
      meter.work(32 + joined.size());
    }
  }
  // A finished subtree's bag stays in the frontier, so the largest subtree goes first.
  std::vector<Vertex> parent(graph.size(), nobody);
  std::vector<Vertex> size(graph.size(), 1);
  for (const Vertex vertex : eliminated) {
    if (neighbours[vertex].empty()) continue;
    parent[vertex] =
        std::ranges::min(neighbours[vertex], {}, [&](Vertex each) { return place[each]; });
    size[parent[vertex]] += size[vertex];
  }
  std::ranges::stable_sort(eliminated, std::greater(), [&](Vertex each) { return size[each]; });
  Order order(graph.size());
  std::vector<Vertex> next_place(graph.size());  // in each subtree's stretch of the order
  for (Vertex after_roots = 0; const Vertex vertex : eliminated) {
    Vertex& start = parent[vertex] == nobody ? after_roots : next_place[parent[vertex]];
    next_place[vertex] = start;
    start += size[vertex];
    order[start - 1] = vertex;
  }
  return order;
}

double OrderSearch::cost_at(Cut cut) {
  constexpr double too_wide = 1e100;
  if (cut.width() > widest_frontier) return too_wide * cut.width();
  const std::uint64_t key =
      ((cut.eliminated_lefts << 24U | cut.eliminated_rights) << 8U | cut.frontier_lefts) << 8U |
      cut.frontier_rights;
  const auto [entry, is_new] = costs_.try_emplace(Random::mix(key), 0.0);
  if (is_new) entry.value() = bounds_.extent(cut).entries;
  return entry->second;
}

double OrderSearch::move(Order& order, double noise) {
  const auto taken = order.begin() + static_cast<std::ptrdiff_t>(random_.below(order.size()));
  const Vertex vertex = *taken;
  order.erase(taken);
  const auto length = static_cast<Vertex>(order.size());
  place_.resize(graph_.size());
  first_seen_.assign(graph_.size(), length);
  for (Vertex place = length; place-- > 0;) {
    place_[order[place]] = place;
    for (const Vertex other : graph_.of(order[place])) first_seen_[other] = place;
  }
  // How each step changes the frontier's lefts and rights, without the vertex; and its neighbours
  // that would be in the frontier for its sake alone.
  changes_.assign(length + 1, {0, 0, 0});
  for (Vertex place = 0; place < length; ++place) {
    const Vertex other = order[place];
    if (first_seen_[other] > place) continue;
    ++changes_[first_seen_[other]][graph_.is_left(other) ? 0 : 1];
    --changes_[place][graph_.is_left(other) ? 0 : 1];
  }
  for (const Vertex other : graph_.of(vertex))
    --changes_[std::min(place_[other], first_seen_[other])][2];

  // The cost with the vertex at each place is that of the cuts before it, and of those after.
  const bool is_left = graph_.is_left(vertex);
  totals_.resize(2 * std::size_t{length + 1});
  Cut cut;
  int own = static_cast<int>(graph_.of(vertex).size());
  double before = 0;
  for (Vertex place = 0;; ++place) {
    Cut with = cut;
    (is_left ? with.frontier_lefts : with.frontier_rights) += first_seen_[vertex] < place ? 1 : 0;
    totals_[2 * place] = before += cost_at(with);
    with = cut;
    ++(is_left ? with.eliminated_lefts : with.eliminated_rights);
    (is_left ? with.frontier_rights : with.frontier_lefts) += own;
    totals_[2 * place + 1] = cost_at(with);
    if (place == length) break;
    ++(graph_.is_left(order[place]) ? cut.eliminated_lefts : cut.eliminated_rights);
    cut.frontier_lefts += changes_[place][0];
    cut.frontier_rights += changes_[place][1];
    own += changes_[place][2];
  }
  double after = 0;
  double best_score = INFINITY;
  double best_total = 0;
  Vertex best = 0;
  for (Vertex place = length + 1; place-- > 0;) {
    const double total = totals_[2 * place] + (after += totals_[2 * place + 1]);
    const double score = total * (1 + noise * random_.below(1024) / 1024);
    if (score < best_score) best_score = score, best_total = total, best = place;
  }
  order.insert(order.begin() + best, vertex);
  return best_total;
}

Order OrderSearch::improved(Order order, std::uint64_t moves, Meter& meter) {
  constexpr double first_noise = 1;
  Order best = order;
  double least = INFINITY;
  for (std::uint64_t left = moves; left > 0; --left) {
    const double share = static_cast<double>(left) / static_cast<double>(moves);
    const double cost = move(order, first_noise * share * share);
    if (cost < least) least = cost, best = order;
    meter.work(static_cast<std::uint64_t>(move_time()) / 3);
  }
  return best;
}

}  // namespace setpiece::matching

#include "cover/sweep/diagram.hpp"

#include <algorithm>
#include <utility>

#include "cover/sweep/keys.hpp"
#include "support/key_table.hpp"
#include "support/long_counts.hpp"
#include "support/multiword.hpp"

namespace setpiece::cover {

Diagram::Diagram(const ExactCover& part, const std::vector<Item>& pivots, const Count& count,
                 Meter& meter)
    : part_(part), words_(words_in(count)) {
  meter.enter("counting");
  const std::optional<Plan> plan = plan_sweep(part, {pivots, {}}, meter.memory() / 2, meter);
  std::size_t stage = 0;
  const bool has_grown =
      plan && with_key_words(*plan, [&](auto words) { return grow<words()>(*plan, stage, meter); });
  if (has_grown) drop_dead_ends(meter);
  // Marginals take a second count for each node, and one for each option.
  const double bytes =
      8.0 *
      static_cast<double>(edges_.size() +
                          (2 * words_ + 1) * (nodes() + 3 * std::size_t{part.option_count()}));
  if (has_grown && bytes <= meter.memory()) {
    count_paths_to_the_end(meter);
    return;
  }
  const std::size_t middle = plan && !has_grown ? plan->pivots_before[stage] : pivots.size() / 2;
  too_wide_at_ = pivots.empty() ? part.item_count() : pivots[std::min(middle, pivots.size() - 1)];
  first_edge_ = std::vector<std::uint32_t>();
  edges_ = std::vector<Edge>();
}

// Edge 0 leads to the first node, from nowhere. Returns false at the stage that would not fit.
template <std::size_t KeyWords>
bool Diagram::grow(const Plan& plan, std::size_t& stage, Meter& meter) {
  using Key = std::array<Word, KeyWords>;
  using Arrival = std::pair<Key, std::uint32_t>;  // with the edge that it came by
  std::vector<std::vector<Arrival>> arrivals(plan.stages.size() + 1);
  KeyTable<KeyWords> keys;
  std::vector<std::uint32_t> allowed;
  std::size_t waiting = 1;
  arrivals[0] = {{{}, 0}};
  edges_ = {{0, no_option}};
  first_edge_ = {1};
  for (; stage < plan.stages.size(); ++stage) {
    const std::vector<Arrival> arrived = std::move(arrivals[stage]);
    keys.reset(2 * arrived.size());
    for (const auto& [key, edge] : arrived) edges_[edge].target = nodes() + keys.number_of(key);
    meter.work(10 * arrived.size());

    const Transitions<KeyWords> transitions(plan, stage, allowed);
    const std::size_t tests = plan.stages[stage].end_move - plan.stages[stage].first_move;
    for (std::size_t state = 0; state < keys.size(); ++state) {
      const std::size_t moves = transitions.for_each(
          keys[state].data(), [&](std::size_t move, const Key& next, std::size_t next_stage) {
            arrivals[next_stage].emplace_back(next, static_cast<std::uint32_t>(edges_.size()));
            edges_.push_back({0, plan.options[move]});
            ++waiting;
          });
      first_edge_.push_back(static_cast<std::uint32_t>(edges_.size()));
      meter.work(4 + tests + 10 * moves);
      // A vector that doubles takes three times its size for a moment.
      const std::size_t bytes =
          24 * edges_.size() + 12 * first_edge_.size() + (3 * sizeof(Key) + 40) * waiting;
      if (static_cast<double>(bytes) + plan.bytes > meter.memory() || edges_.size() > INT32_MAX)
        return false;
    }
    waiting -= arrived.size();
    meter.add_nodes(keys.size());
  }
  for (const auto& [key, edge] : arrivals.back()) edges_[edge].target = nodes();
  first_edge_.push_back(first_edge_.back());
  return true;
}

// Keeps only the nodes from which the last one can be reached, and their edges. It works backward,
// and numbers them from the end until their total is known.
void Diagram::drop_dead_ends(Meter& meter) {
  constexpr Node dead = UINT32_MAX;
  std::vector<Node> nodes_after(nodes(), dead);  // that are live
  std::vector<std::uint32_t> edges_after = {0};
  nodes_after.back() = 0;
  std::size_t kept = edges_.size();
  for (Node node = nodes() - 1; node-- > 0;) {
    const std::size_t before = kept;
    for (std::size_t at = first_edge_[node + 1]; at-- > first_edge_[node];) {
      const Edge edge = {nodes_after[edges_[at].target], edges_[at].option};
      edges_[kept - 1] = edge;
      kept -= edge.target == dead ? 0 : 1;
    }
    meter.work(6);
    if (kept == before) continue;
    nodes_after[node] = static_cast<Node>(edges_after.size());
    edges_after.push_back(static_cast<std::uint32_t>(edges_.size() - kept));
  }
  edges_ = std::vector(edges_.begin() + static_cast<std::ptrdiff_t>(kept), edges_.end());
  for (Edge& edge : edges_) edge.target = static_cast<Node>(edges_after.size() - 1) - edge.target;
  std::ranges::reverse(edges_after);
  edges_after.push_back(0);
  for (std::uint32_t& after : edges_after)
    after = static_cast<std::uint32_t>(edges_.size()) - after;
  first_edge_ = std::move(edges_after);
}

// Every node is on a path, so no count here is more than the part's.
void Diagram::count_paths_to_the_end(Meter& meter) {
  paths_.resize(nodes() * words_);
  paths_[(nodes() - 1) * words_] = 1;
  for (Node node = nodes(); node-- > 0;) {
    for (const Edge& edge : edges_of(node))
      add_words({&paths_[node * words_], words_}, paths_from(edge.target));
    meter.work(4 + 2 * words_);
  }
}

// An edge is on as many paths as lead to it, times as many as lead on from it.
std::vector<Count> Diagram::marginals(Meter& meter) const {
  std::vector<Word> paths_to(nodes() * words_);
  const std::size_t total_words = 2 * words_ + 1;
  std::vector<Word> totals(part_.option_count() * total_words);
  paths_to[0] = 1;
  for (Node node = 0; node < nodes(); ++node) {
    const std::span<const Word> behind = without_leading_zeros({&paths_to[node * words_], words_});
    for (const auto [target, option] : edges_of(node)) {
      add_words({&paths_to[target * words_], words_}, {behind.data(), words_});
      if (option == no_option) continue;
      add_product(&totals[option * total_words], behind, without_leading_zeros(paths_from(target)));
    }
    meter.work(8 + words_ * words_);
  }
  std::vector<Count> counts;
  counts.reserve(part_.option_count());
  for (Option option = 0; option < part_.option_count(); ++option)
    counts.push_back(Count::from_words({&totals[option * total_words], total_words}));
  return counts;
}

bool Diagram::advance(Path& path) const {
  const auto node_after = [&](std::size_t edges) {
    return edges == 0 ? 0 : edges_[path[edges - 1]].target;
  };
  if (!path.empty()) {
    while (!path.empty() && ++path.back() == first_edge_[node_after(path.size() - 1) + 1])
      path.pop_back();
    if (path.empty()) return false;
  }
  while (node_after(path.size()) + 1 < nodes())
    path.push_back(first_edge_[node_after(path.size())]);
  return true;
}

void Diagram::append_solution(const Path& path, Solution& solution) const {
  for (const std::uint32_t edge : path) {
    if (edges_[edge].option != no_option) solution.push_back(part_.names()[edges_[edge].option]);
  }
}

void Diagram::append_solution(const Count& rank, Solution& solution) const {
  std::vector<Word> left = rank.to_words();
  left.resize(words_);
  for (Node node = 0; node + 1 < nodes();) {
    const Edge* edge = edges_of(node).data();
    for (; !is_less(left, paths_from(edge->target)); ++edge)
      subtract_words(left, paths_from(edge->target));
    if (edge->option != no_option) solution.push_back(part_.names()[edge->option]);
    node = edge->target;
  }
}

}  // namespace setpiece::cover

#include "matching/enumeration.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "matching/cycle_breaking.hpp"

namespace setpiece::matching {

Matchings::Matchings(std::shared_ptr<const Graph> graph, Matching maximum, std::int64_t size,
                     double patience)
    : is_maximum_(size == maximum.size()),
      search_allowance_(patience *
                        static_cast<double>(graph->neighbours.size() + graph->left_count())),
      loose_(graph->left_count()),
      came_from_(std::max(graph->left_count(), graph->right_count), nobody) {
  for (Vertex& right : maximum.right_of) {
    if (right != nobody && size-- <= 0) maximum.left_of[std::exchange(right, nobody)] = nobody;
  }
  const auto side = [](std::shared_ptr<const Graph> view, std::vector<Vertex> mate) {
    const std::size_t count = mate.size();
    return Side{std::move(view), std::move(mate), std::vector<bool>(count),
                std::vector<std::vector<Vertex>>(count)};
  };
  right_ = side(std::make_shared<const Graph>(graph->transposed()), std::move(maximum.left_of));
  left_ = side(std::move(graph), std::move(maximum.right_of));
  std::iota(loose_.begin(), loose_.end(), 0);
}

void Matchings::set_kept(Edge edge, bool kept) {
  left_.kept[edge.left] = kept;
  right_.kept[edge.right] = kept;
}

void Matchings::keep_the_rest() {
  for (const Vertex left : loose_) {
    if (left_.mate[left] == nobody || left_.kept[left]) continue;
    decisions_.push_back({{left, left_.mate[left]}, false});
    set_kept(decisions_.back().edge, true);
  }
  loose_.clear();
}

// Looks for an augmenting path from any of the unmatched vertices in `queue`, and applies it.
bool Matchings::augment(Side& near, Side& far, std::vector<Vertex> queue, Meter& meter) {
  std::vector<Vertex> visited;
  Vertex end = nobody;
  for (std::size_t next = 0; next < queue.size() && end == nobody; ++next) {
    const Vertex from = queue[next];
    const std::vector<Vertex>& banned = near.banned[from];
    searched_ += 1 + near.graph->of(from).size();
    meter.work((1 + banned.size() / 8) * near.graph->of(from).size());
    for (const Vertex to : near.graph->of(from)) {
      if (far.kept[to] || came_from_[to] != nobody || std::ranges::count(banned, to) != 0) continue;
      came_from_[to] = from;
      visited.push_back(to);
      if (far.mate[to] == nobody) {
        end = to;
        break;
      }
      queue.push_back(far.mate[to]);
    }
  }
  for (Vertex to = end; to != nobody;) {
    const Vertex from = came_from_[to];
    loose_.push_back(&near == &left_ ? from : to);
    far.mate[to] = from;
    to = std::exchange(near.mate[from], to);
  }
  for (const Vertex to : visited) came_from_[to] = nobody;
  return end != nobody;
}

bool Matchings::replace(Edge lost, Meter& meter) {
  if (augment(left_, right_, {lost.left}, meter)) return true;
  // A path that used neither end of the lost edge would have beaten the maximum.
  if (is_maximum_) return augment(right_, left_, {lost.right}, meter);
  std::vector<Vertex> unmatched;
  for (Vertex left = 0; left < left_.mate.size(); ++left) {
    if (left_.mate[left] == nobody) unmatched.push_back(left);
  }
  searched_ += left_.mate.size();
  meter.work(left_.mate.size());
  return augment(left_, right_, std::move(unmatched), meter);
}

// The exchange graph, whose cycles are the ways to another matching of the same size. Each left
// vertex that is not kept points at those whose mate it may take. Two more vertices stand for
// taking a free right vertex, which lets any matched vertex drop out, and for dropping out, which
// lets any unmatched one in.
Graph Matchings::moves(Meter& meter) const {
  const Vertex take_free = left_.graph->left_count();
  const Vertex drop_out = take_free + 1;
  Graph arcs;
  arcs.right_count = drop_out + 1;
  std::vector<Vertex> banned_for(right_.mate.size(), nobody);
  for (Vertex left = 0; left < take_free; ++left, arcs.end_list()) {
    if (left_.kept[left]) continue;
    meter.work(2 * left_.graph->of(left).size());
    for (const Vertex right : left_.banned[left]) banned_for[right] = left;
    for (const Vertex right : left_.graph->of(left)) {
      if (right_.kept[right] || banned_for[right] == left) continue;
      const Vertex holder = right_.mate[right];
      arcs.neighbours.push_back(holder == nobody ? take_free : holder == left ? drop_out : holder);
    }
  }
  for (const bool is_matched : {true, false}) {
    for (Vertex left = 0; left < take_free; ++left) {
      if (!left_.kept[left] && (left_.mate[left] != nobody) == is_matched) {
        arcs.neighbours.push_back(left);
      }
    }
    arcs.end_list();
  }
  return arcs;
}

// Backtracks over the kept edges, as far as the last ban or the last edge that can be replaced.
void Matchings::skip_irreplaceable(Meter& meter) {
  std::size_t first = decisions_.size();
  while (first > 0 && !decisions_[first - 1].banned) --first;
  std::vector<Vertex> lefts;
  for (const Decision& decision : std::span(decisions_).subspan(first)) {
    set_kept(decision.edge, false);
    lefts.push_back(decision.edge.left);
  }
  const std::size_t staying = removals_to_break_cycles(moves(meter), lefts, meter);
  loose_.insert(loose_.end(), lefts.rbegin(), lefts.rend() - static_cast<std::ptrdiff_t>(staying));
  decisions_.resize(first + staying);
  for (const Decision& decision : std::span(decisions_).subspan(first))
    set_kept(decision.edge, true);
  searched_ = 0;
}

bool Matchings::advance(Meter& meter) {
  for (searched_ = 0; !decisions_.empty(); decisions_.pop_back()) {
    if (static_cast<double>(searched_) >= search_allowance_ && !decisions_.back().banned) {
      skip_irreplaceable(meter);
      if (decisions_.empty()) break;
    }
    const auto [edge, was_banned] = decisions_.back();
    if (!was_banned) {
      meter.add_nodes(1);
      set_kept(edge, false);
      loose_.push_back(edge.left);
      left_.mate[edge.left] = right_.mate[edge.right] = nobody;
      left_.banned[edge.left].push_back(edge.right);
      right_.banned[edge.right].push_back(edge.left);
      decisions_.back().banned = true;
      if (replace(edge, meter)) return true;
      left_.mate[edge.left] = edge.right;
      right_.mate[edge.right] = edge.left;
    }
    left_.banned[edge.left].pop_back();
    right_.banned[edge.right].pop_back();
  }
  return false;
}

std::optional<std::vector<Edge>> Matchings::next(Meter& meter) {
  if (std::exchange(started_, true) && !advance(meter)) return std::nullopt;
  keep_the_rest();
  std::vector<Edge> edges;
  for (const auto& [edge, banned] : decisions_) {
    if (!banned) edges.push_back(edge);
  }
  meter.work(8 * decisions_.size());
  return edges;
}

}  // namespace setpiece::matching

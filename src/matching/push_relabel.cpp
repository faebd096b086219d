#include "matching/push_relabel.hpp"

#include <algorithm>
#include <utility>

#include "support/bits.hpp"

// Push-relabel for bipartite matching, with double pushes in FIFO order and global relabelling.
//
// Each right vertex has a label: a lower bound on the number of pairs that must be broken to free
// it. An unmatched left vertex is *active*. In a double push it takes its neighbour of lowest
// label, and that neighbour's old mate becomes active. A left vertex whose neighbours can never be
// freed stays unmatched for good.
namespace setpiece::matching {
namespace {

using Label = std::uint32_t;
constexpr Label unreachable = 1U << 31U;

// Adjacency lists are visited in no useful order, so they are prefetched a few turns ahead. Unless
// this is inlined, GCC takes it for a function with no effect and drops it.
[[gnu::always_inline]] inline void prefetch(const Graph& graph, std::span<const Vertex> coming) {
  // A list's start must be in the cache before the list itself can be prefetched.
  constexpr std::size_t list_lead = 8;
  constexpr std::size_t start_lead = 2 * list_lead;
  if (coming.size() <= start_lead) return;
  __builtin_prefetch(&graph.start[coming[start_lead]]);
  __builtin_prefetch(graph.of(coming[list_lead]).data());
  __builtin_prefetch(graph.of(coming[list_lead]).data() + graph.of(coming[list_lead]).size());
}

// Queues the unseen vertices of a list, and returns the queue's new end. It tests 64 of them before
// it marks any, so that no read waits for a write.
std::size_t append_fresh(std::span<const Vertex> lefts, Word* unseen, Vertex* queue,
                         std::size_t end) {
  for (std::size_t first = 0; first < lefts.size(); first += 64) {
    Word fresh = 0;
    for (std::size_t index = std::min(lefts.size(), first + 64); index-- > first;) {
      fresh = 2 * fresh + Word{test_bit(unseen, lefts[index])};
    }
    while (fresh != 0) {
      const Vertex left = lefts[first + pop_lowest(fresh)];
      clear_bit(unseen, left);
      queue[end++] = left;
    }
  }
  return end;
}

class PushRelabel {
 public:
  PushRelabel(const Graph& graph, Meter& meter)
      : graph_(graph),
        reverse_(graph.transposed()),
        meter_(meter),
        matching_(graph.left_count(), graph.right_count),
        label_(graph.right_count),
        queue_(graph.right_count + 1),
        unseen_(words_for(graph.left_count())) {}

  Matching run();

 private:
  void start_greedily();
  void mirror_mates();
  std::size_t relabel_globally();
  std::size_t push_each_once();
  void push(std::size_t enough);

  const Graph& graph_;
  Graph reverse_;
  Meter& meter_;
  Matching matching_;
  std::vector<Label> label_;
  std::vector<Vertex> active_;
  std::vector<Vertex> queue_;
  Bits unseen_;  // left vertices, as bits so that they stay in the cache
};

// Each left vertex in turn takes the free neighbour that has the fewest neighbours still to come.
void PushRelabel::start_greedily() {
  std::vector<Label>& chances = label_;
  for (Vertex right = 0; right < graph_.right_count; ++right) {
    chances[right] = static_cast<Label>(reverse_.of(right).size());
  }
  for (Vertex left = 0; left < graph_.left_count(); ++left) {
    std::uint64_t best = UINT64_MAX;
    for (const Vertex right : graph_.of(left)) {
      best = std::min(best, std::uint64_t{chances[right]--} << 32U | right);
    }
    meter_.work(graph_.of(left).size());
    if (best >> 32U > unreachable) {
      active_.push_back(left);
    } else {
      matching_.left_of[static_cast<Vertex>(best)] = left;
      chances[static_cast<Vertex>(best)] = UINT32_MAX;
    }
  }
}

// Pushes keep only left_of up to date, which halves their scattered writes.
void PushRelabel::mirror_mates() {
  std::ranges::fill(matching_.right_of, nobody);
  for (Vertex right = 0; right < graph_.right_count; ++right) {
    const Vertex left = matching_.left_of[right];
    if (left != nobody) matching_.right_of[left] = right;
  }
}

// Makes every label exact, by breadth-first search from the free right vertices.
// Returns how many it reached.
std::size_t PushRelabel::relabel_globally() {
  // The queue holds right vertices up to `end`, and beyond it the left vertices just found.
  Vertex* const queue = queue_.data();
  std::size_t end = 0;
  mirror_mates();
  for (Vertex right = 0; right < graph_.right_count; ++right) {
    if (matching_.left_of[right] == nobody) queue[end++] = right;
  }
  std::ranges::fill(label_, unreachable);
  for (std::size_t first = 0; first < graph_.left_count(); first += 64) {
    Word matched = 0;
    for (std::size_t left = std::min<std::size_t>(graph_.left_count(), first + 64);
         left-- > first;) {
      matched = 2 * matched + Word{matching_.right_of[left] != nobody};
    }
    unseen_[first / 64] = matched;
  }
  std::size_t next = 0;
  for (Label label = 0; next < end; ++label) {
    std::size_t found = end;
    for (; next < end; ++next) {
      prefetch(reverse_, {queue + next, queue + end});
      if (next + 8 < end) __builtin_prefetch(&label_[queue[next + 8]]);
      label_[queue[next]] = label;
      found = append_fresh(reverse_.of(queue[next]), unseen_.data(), queue, found);
      meter_.work(8);
    }
    for (; end < found; ++end) queue[end] = matching_.right_of[queue[end]];
  }
  return end;
}

std::size_t PushRelabel::push_each_once() {
  const std::size_t pushes = active_.size();
  constexpr std::size_t labels_in_cache = 500'000;  // with more, prefetching them pays
  const bool labels_are_distant = label_.size() > labels_in_cache;
  std::size_t kept = 0;
  for (std::size_t turn = 0; turn < pushes; ++turn) {
    prefetch(graph_, std::span(active_).subspan(turn));
    if (labels_are_distant && turn + 3 < pushes) {
      for (const Vertex right : graph_.of(active_[turn + 3])) __builtin_prefetch(&label_[right]);
    }
    const Vertex left = active_[turn];
    std::uint64_t best = UINT64_MAX;
    std::uint64_t second = std::uint64_t{unreachable} << 32U;
    for (const Vertex right : graph_.of(left)) {
      const std::uint64_t offer = std::uint64_t{label_[right]} << 32U | right;
      second = std::min(second, std::max(best, offer));
      best = std::min(best, offer);
    }
    meter_.work(16);
    if (best >> 32U >= graph_.right_count) continue;
    const auto right = static_cast<Vertex>(best);
    const Vertex evicted = matching_.left_of[right];
    matching_.left_of[right] = left;
    // To free it again, its new mate must move to its second choice at best.
    label_[right] = std::min(static_cast<Label>(second >> 32U) + 1, unreachable);
    if (evicted != nobody) active_[kept++] = evicted;
  }
  active_.resize(kept);
  meter_.add_nodes(pushes);
  return pushes;
}

void PushRelabel::push(std::size_t enough) {
  for (std::size_t pushes = 0; !active_.empty() && pushes <= enough;) pushes += push_each_once();
}

// Pushes raise labels slowly, so a global relabelling pays once they have cost as much as it does.
Matching PushRelabel::run() {
  // The cost of a global relabelling, in pushes: for each vertex that it reaches, and for each
  // vertex of the graph.
  constexpr double pushes_per_reached = 2.0 / 3;
  constexpr Vertex vertices_per_push = 16;
  // The greedy start leaves many vertices with a short augmenting path, which need no exact labels.
  constexpr Vertex vertices_per_first_push = 3;
  start_greedily();
  meter_.add_nodes(graph_.left_count());
  for (Vertex right = 0; right < graph_.right_count; ++right) {
    label_[right] = matching_.left_of[right] == nobody ? 0 : 1;
  }
  push(graph_.right_count / vertices_per_first_push);
  while (!active_.empty()) {
    const auto reached = static_cast<double>(relabel_globally());
    push(static_cast<std::size_t>(pushes_per_reached * reached) +
         graph_.right_count / vertices_per_push);
  }
  mirror_mates();
  return std::move(matching_);
}

}  // namespace

Matching match_sparse(const Graph& graph, Meter& meter) {
  meter.enter("matching");
  return PushRelabel(graph, meter).run();
}

}  // namespace setpiece::matching

#include "cover/odds/diagram.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "cover/sweep/keys.hpp"
#include "support/long_counts.hpp"
#include "support/multiword.hpp"

namespace setpiece::cover {
namespace {

template <std::size_t KeyWords>
struct Arrival {
  std::array<Word, KeyWords> key;
  std::uint32_t edge;
};

// The library's comparison would call memcmp.
template <std::size_t KeyWords>
bool are_equal(const std::array<Word, KeyWords>& one, const std::array<Word, KeyWords>& other) {
  Word difference = 0;
  for (std::size_t word = 0; word < KeyWords; ++word) difference |= one[word] ^ other[word];
  return difference == 0;
}

// A sum of products of words. Its carries wait in `overflow`, so that no addition waits for
// another.
struct Column {
  __extension__ using Wide = unsigned __int128;
  Wide sum = 0;
  Word overflow = 0;

  void add_product(Word one, Word other) {
    overflow += __builtin_add_overflow(sum, Wide{one} * other, &sum) ? 1 : 0;
  }
};

// Column k counts 2^(64 k) times.
Count total_of(std::span<const Column> columns) {
  std::vector<Word> words;
  Column::Wide carry = 0;
  for (const auto& [sum, overflow] : columns) {
    const Column::Wide low = carry + static_cast<Word>(sum);
    words.push_back(static_cast<Word>(low));
    carry = (low >> 64U) + (sum >> 64U) + (Column::Wide{overflow} << 64U);
  }
  return Count::from_words(words);
}

}  // namespace

Diagram::Diagram(const Problem& part, const std::vector<Item>& pivots, const Count& count,
                 Meter& meter)
    : part_(part), words_(words_in(count)) {
  meter.enter("counting");
  const std::optional<Plan> plan = plan_sweep(part, {pivots, {}}, meter.memory() / 2, meter);
  std::size_t stage = 0;
  const bool has_grown = plan && (plan->words == 1   ? grow<1>(*plan, stage, meter)
                                  : plan->words == 2 ? grow<2>(*plan, stage, meter)
                                  : plan->words == 4 ? grow<4>(*plan, stage, meter)
                                                     : grow<Plan::most_words>(*plan, stage, meter));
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
  std::vector<std::vector<Arrival<KeyWords>>> arrivals(plan.stages.size() + 1);
  std::vector<Key> keys;
  std::vector<std::uint32_t> table;  // 1 + where each key is
  std::vector<std::uint32_t> allowed;
  std::size_t waiting = 1;
  arrivals[0] = {{{}, 0}};
  edges_ = {{0, no_option}};
  first_edge_ = {1};
  for (; stage < plan.stages.size(); ++stage) {
    const std::vector<Arrival<KeyWords>> arrived = std::move(arrivals[stage]);
    const unsigned bits = std::bit_width(2 * arrived.size()) + 1;
    table.assign(bit(bits), 0);
    keys.clear();
    for (const auto& [key, edge] : arrived) {
      std::size_t at = hash_of<KeyWords>(key.data()) >> (64 - bits);
      while (table[at] != 0 && !are_equal(keys[table[at] - 1], key)) at = (at + 1) & low_bits(bits);
      if (table[at] == 0) {
        keys.push_back(key);
        table[at] = static_cast<std::uint32_t>(keys.size());
      }
      edges_[edge].target = nodes() + table[at] - 1;
    }
    meter.work(10 * arrived.size());

    const auto& [first_move, end_move, minimums] = plan.stages[stage];
    allowed.resize(end_move - first_move + 1);
    for (const Key& key : keys) {
      std::size_t moves = 0;
      for (std::size_t move = first_move; move < end_move; ++move) {
        Word clash = 0;
        for (std::size_t word = 0, at = move * KeyWords; word < KeyWords; ++word, ++at)
          clash |= (key[word] + plan.probe[at]) & plan.test[at];
        allowed[moves] = static_cast<std::uint32_t>(move);
        moves += clash == 0 ? 1 : 0;
      }
      for (const std::size_t move : std::span(allowed).first(moves)) {
        Key next;
        for (std::size_t word = 0, at = move * KeyWords; word < KeyWords; ++word, ++at)
          next[word] = (key[word] | plan.set[at]) + plan.add[at];
        const std::size_t next_stage = pass_stages(plan, next, stage);
        if (next_stage == 0) continue;
        arrivals[next_stage].push_back({next, static_cast<std::uint32_t>(edges_.size())});
        edges_.push_back({0, plan.options[move]});
        ++waiting;
      }
      first_edge_.push_back(static_cast<std::uint32_t>(edges_.size()));
      meter.work(4 + end_move - first_move + 10 * moves);
      // A vector that doubles takes three times its size for a moment.
      const std::size_t bytes =
          24 * edges_.size() + 12 * first_edge_.size() + (3 * sizeof(Key) + 40) * waiting;
      if (static_cast<double>(bytes) + plan.bytes > meter.memory() || edges_.size() > INT32_MAX)
        return false;
    }
    waiting -= arrived.size();
    meter.add_nodes(keys.size());
  }
  for (const auto& arrival : arrivals.back()) edges_[arrival.edge].target = nodes();
  first_edge_.push_back(first_edge_.back());
  return true;
}

// Packs the nodes that reach the last one, and their edges, against the far end.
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
  std::vector<Column> totals(part_.option_count() * words_);
  paths_to[0] = 1;
  for (Node node = 0; node < nodes(); ++node) {
    const std::span<const Word> behind = without_leading_zeros({&paths_to[node * words_], words_});
    for (const auto [target, option] : edges_of(node)) {
      add_words({&paths_to[target * words_], words_}, {behind.data(), words_});
      if (option == no_option) continue;
      const std::span<const Word> ahead = without_leading_zeros(paths_from(target));
      for (Column* row = &totals[option * words_]; const Word word : behind) {
        for (Column* column = row++; const Word other : ahead) column++->add_product(word, other);
      }
    }
    meter.work(8 + words_ * words_);
  }
  std::vector<Count> counts;
  counts.reserve(part_.option_count());
  for (Option option = 0; option < part_.option_count(); ++option)
    counts.push_back(total_of({&totals[option * words_], words_}));
  return counts;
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

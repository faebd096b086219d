// Bitmask backtracking for queens, on SIMD vectors of states. each_target.hpp includes this once
// for each instruction set.
//
// A state is a partial placement that has reached some row, as four masks of that row's cells:
//
//   columns   attacked from straight above
//   rights    attacked along a diagonal, so it moves a bit up with each row
//   lefts     attacked along an antidiagonal, so it moves a bit down
//   moves     open, not attacked, and not yet tried
//
// Where the window has variants, a fifth mask says which of them have no hole under its queens.
//
// Each row has a stack of states, with an array for each mask. A vector of states takes the lowest
// move of each. Those with moves left are packed back onto the stack. A look at the rows below
// thins the children's moves, and those with any left are packed onto the next stack. No step
// depends on a branch, and each has its own loop, so that the processor overlaps many vectors.
namespace queens_kernel {

using pieces::Window;

// Enough states that a loop seldom waits for its own stores, and few enough to stay in the cache.
inline constexpr std::size_t batch = 256;

struct States {
  Shorts columns;
  Shorts rights;
  Shorts lefts;
  Shorts moves;
  Shorts variants;
};

template <bool HasVariants>
struct Stack {
  using Masks = std::array<std::uint16_t, 2 * batch + 2 * short_lanes>;
  alignas(64) Masks columns;
  Masks rights;
  Masks lefts;
  Masks moves;
  Masks variants;
  std::size_t size = 0;

  [[nodiscard]] States at(std::size_t index) const {
    return {load<Shorts>(&columns[index]), load<Shorts>(&rights[index]),
            load<Shorts>(&lefts[index]), load<Shorts>(&moves[index]),
            HasVariants ? load<Shorts>(&variants[index]) : Shorts{}};
  }
  /// Returns the new end.
  std::size_t put(std::size_t end, const States& states, Picks picks) {
    store_picked(&columns[end], states.columns, picks);
    store_picked(&rights[end], states.rights, picks);
    store_picked(&lefts[end], states.lefts, picks);
    store_picked(&moves[end], states.moves, picks);
    if constexpr (HasVariants) store_picked(&variants[end], states.variants, picks);
    return end + std::popcount(picks);
  }
};

inline Shorts surviving(Shorts variants, Shorts queen, const Window::Row& row) {
  for (int variant = 0; variant < Window::most_variants; ++variant) {
    if (row.holes[variant] == 0) continue;
    const auto is_hit = reinterpret_cast<Shorts>((queen & row.holes[variant]) != 0);
    variants &= ~(is_hit & static_cast<std::uint16_t>(bit(variant)));
  }
  return variants;
}

inline Shorts where_zero(Shorts values) { return reinterpret_cast<Shorts>(values == 0); }
inline Shorts where_one_at_most(Shorts values) { return where_zero(values & (values - 1)); }

template <bool HasVariants>
class Search {
 public:
  Search(const Window& window, Meter& meter)
      : window_(window), meter_(meter) {}  // NOLINT(*-member-init)

  std::uint64_t run() {
    auto& top = stacks_[0];
    top.columns[0] = top.rights[0] = top.lefts[0] = 0;
    top.moves[0] = window_.rows[0].open;
    top.variants[0] = window_.variants.value_or(0);
    top.size = 1;
    // Rows above `first` are finished, so it need not wait for a whole batch.
    for (std::size_t first = 0, row = 0; first + 1 < window_.height;) {
      if (stacks_[row].size >= (row == first ? 1 : batch)) {
        take_batch(row);
        if (stacks_[row + 1].size >= batch) ++row;
      } else if (row == first) {
        row = ++first;
      } else {
        --row;
      }
    }
    return count_;
  }

 private:
  // Forward checking. Each row below needs a move, so a row with just one rules out the moves that
  // attack it. A needed column that no row below can reach must be taken now.
  [[nodiscard]] Shorts moves_with_future(const States& child,
                                         std::span<const Window::Row> rows_below) const {
    const Shorts spare = ~child.columns;
    Shorts rights = child.rights;
    Shorts lefts = child.lefts;
    Shorts narrowest = child.moves;
    Shorts reachable = {};
    Shorts attacked = {};
    int distance = 0;
    for (const Window::Row& row : rows_below) {
      rights <<= row.gap;
      lefts >>= row.gap;
      const Shorts moves = row.open & ~(rights | lefts) & spare;
      narrowest = narrowest < moves ? narrowest : moves;
      reachable |= moves;
      distance += row.gap;
      if (distance >= Window::width) continue;
      const Shorts forced = moves & where_one_at_most(moves);
      attacked |= forced | forced << distance | forced >> distance;
    }
    const Shorts stranded = window_.needed & spare & ~reachable;
    const Shorts fitting = (stranded | where_zero(stranded)) & where_one_at_most(stranded);
    return child.moves & fitting & ~(attacked | where_zero(narrowest));
  }

  void count_last_moves(States states, const Window::Row& row) {
    for (Picks picks = 0; (picks = nonzero(states.moves)) != 0; states.moves &= states.moves - 1) {
      if constexpr (HasVariants) {
        const Shorts variants = surviving(states.variants, states.moves & -states.moves, row);
        for (Word rest = picks; rest != 0;) count_ += std::popcount(variants[pop_lowest(rest)]);
      } else {
        count_ += std::popcount(picks);
      }
    }
  }

  void take_batch(std::size_t row) {
    auto& stack = stacks_[row];
    auto& below = stacks_[row + 1];
    const Window::Row here = window_.rows[row];
    const Window::Row next = window_.rows[row + 1];
    const bool is_last = row + 2 == window_.height;
    const std::size_t end = stack.size;
    const std::size_t start = end - std::min(end, batch);
    std::fill_n(&stack.moves[end], short_lanes, 0);
    std::size_t kept = start;
    std::size_t vectors = 0;
    for (std::size_t at = start; at < end; at += short_lanes) {
      States parent = stack.at(at);
      const Shorts queen = parent.moves & -parent.moves;
      parent.moves ^= queen;
      States& child = children_[vectors++];
      const Shorts columns = child.columns = parent.columns | queen;
      const Shorts rights = child.rights = (parent.rights | queen) << next.gap;
      const Shorts lefts = child.lefts = (parent.lefts | queen) >> next.gap;
      child.moves = next.open & ~(columns | rights | lefts | reinterpret_cast<Shorts>(queen == 0));
      if constexpr (HasVariants) child.variants = surviving(parent.variants, queen, here);
      kept = stack.put(kept, parent, nonzero(parent.moves));
    }
    stack.size = kept;
    if (is_last) {
      for (std::size_t at = 0; at < vectors; ++at) count_last_moves(children_[at], next);
    } else {
      const std::span<const Window::Row> rows_below(&window_.rows[row + 2],
                                                    window_.height - row - 2);
      for (std::size_t at = 0; at < vectors; ++at)
        children_[at].moves = moves_with_future(children_[at], rows_below);
      std::size_t born = below.size;
      for (std::size_t at = 0; at < vectors; ++at)
        born = below.put(born, States(children_[at]), nonzero(children_[at].moves));
      below.size = born;
    }
    meter_.add_nodes(end - start);
    meter_.work(end - start);
  }

  const Window& window_;
  Meter& meter_;
  std::array<Stack<HasVariants>, Window::width> stacks_;
  std::array<States, batch / short_lanes> children_;
  std::uint64_t count_ = 0;
};

inline std::uint64_t count(const Window& window, Meter& meter) {
  return window.variants ? Search<true>(window, meter).run() : Search<false>(window, meter).run();
}

}  // namespace queens_kernel

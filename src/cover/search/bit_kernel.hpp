// The inner loops of BitsetSearch, compiled for each instruction set by each_target.hpp.
// bit_level.hpp draws the data. `Words` is a level's words where they are few, and otherwise 0.

#include "cover/search/bit_scan_kernel.hpp"
// This part calls the one above.
#include "cover/search/bit_stack_kernel.hpp"

namespace bit_kernel {

// Rough costs, in the meter's units.
inline constexpr std::int64_t work_per_pass = 20;
inline constexpr std::size_t masks_per_work = 7;
inline constexpr std::size_t wide_masks_per_work = 12;
inline constexpr std::int64_t work_per_lookup = 16;

// Adds the node's count if the table has it. Solutions that are to be collected must be found
// again.
[[gnu::noinline]] inline bool recall(BitStack& stack, const BitLevel& level,
                                     const ChoicePoint& node) {
  cover::Transpositions::Key key;
  spread(node.open, level, stack.table.key_words(), key);
  const Word count = stack.table.find(level.generation, key);
  if (count > (stack.collected == nullptr ? cover::Transpositions::most_count : 0)) return false;
  stack.found += count;
  return true;
}

[[gnu::noinline]] inline void remember(BitStack& stack, const BitLevel& level,
                                       const ChoicePoint& node) {
  const Word count = stack.found_earlier + stack.found - *node.found_before;
  if (count > cover::Transpositions::most_count) return;
  cover::Transpositions::Key key;
  spread(node.open, level, stack.table.key_words(), key);
  stack.table.store(level.generation, key, count);
}

// Searches the top level until it is done, the budget is spent or another level is pushed.
template <std::size_t Words, bool Counted>
class LevelSearch {
 public:
  explicit LevelSearch(BitStack& stack)
      : stack_(stack),
        level_(stack.levels[stack.height - 1]),
        pass_work_(work_per_pass +
                   static_cast<std::int64_t>(
                       (Counted ? 4 : 1) * level_.stride * words() /
                       (Words == 0 && !Counted ? wide_masks_per_work : masks_per_work))),
        has_table_(!Counted && level_.generation != 0 && stack.table.is_awake()) {}

  void run() {
    if (std::exchange(level_.is_at_root, false) && !visit(choice_point(0))) return;
    while (level_.depth > 0) {
      const ChoicePoint parent = choice_point(level_.depth - 1);
      if (parent.branches_left() == 0) {
        if (has_table_) remember(stack_, level_, parent);
        --level_.depth;
        continue;
      }
      if (stack_.budget <= 0) return;
      const ChoicePoint node = choice_point(level_.depth);
      take_branch(parent, node);
      if (!visit(node)) return;
    }
    --stack_.height;
  }

 private:
  [[nodiscard]] std::size_t words() const { return Words == 0 ? level_.words : Words; }
  [[nodiscard]] ChoicePoint choice_point(std::size_t at) const {
    return {&level_.choice_points[at * ChoicePoint::size(words())], words()};
  }

  [[gnu::always_inline]] void choose(const ChoicePoint& node, std::size_t option) {
    const Word* rivals = test_bit(level_.has_rivals.data(), option)
                             ? &level_.rivals[option * words()]
                             : find_rivals(stack_, level_, option);
    for (std::size_t word = 0; word < words(); ++word) node.live[word] &= ~rivals[word];
    set_bit(node.chosen, Words == 1 ? option % 64 : option);
    if constexpr (Words == 0) *node.covered += level_.widths[option];
  }

  // Each branch chooses the next untried option, and rules out those before it. A choice point with
  // one more branch than options ends by choosing none.
  [[gnu::always_inline]] void take_branch(const ChoicePoint& parent, const ChoicePoint& node) {
    --*parent.header;
    if constexpr (Words == 0) *node.covered = *parent.covered;
    std::size_t first = words();
    for (std::size_t word = words(); word-- > 0;) {
      node.live[word] = parent.live[word];
      node.chosen[word] = parent.chosen[word];
      first = parent.untried[word] != 0 ? word : first;
    }
    if (first == words()) return;
    const std::size_t option = 64 * first + pop_lowest(parent.untried[first]);
    clear_bit(parent.live, option);
    choose(node, option);
  }

  // Unit propagation, of as many options at once as a scan finds. Returns the last scan's result.
  [[gnu::always_inline]] Word propagate(const ChoicePoint& node) {
    Word* const forced = node.untried;
    for (;;) {
      stack_.budget -= pass_work_;
      Word choice = 0;
      if constexpr (Counted) {
        choice = scan_counted(level_, words(), node, forced, stack_.scratch.data());
      } else if constexpr (Words == 0) {
        choice = scan_wide(level_, node, forced, stack_.scratch.data());
      } else {
        choice = scan_narrow<Words>(level_, node.live, forced);
      }
      if (choice < one_choice) return 0;
      Word any = 0;
      for (std::size_t word = 0; word < words(); ++word) any |= forced[word] &= ~node.chosen[word];
      if (any == 0) return choice;
      for (std::size_t word = 0; word < words(); ++word) {
        for (Word rest = forced[word]; rest != 0;) choose(node, 64 * word + pop_lowest(rest));
      }
      // Forced options that are rivals have killed each other.
      Word lost = 0;
      for (std::size_t word = 0; word < words(); ++word)
        lost |= node.chosen[word] & ~node.live[word];
      if (lost != 0) return 0;
    }
  }

  // Returns false if the loop must stop.
  [[gnu::always_inline]] bool visit(const ChoicePoint& node) {
    ++stack_.nodes;
    const Word choice = propagate(node);
    if (choice == 0) return true;
    std::size_t open = 0;
    for (std::size_t word = 0; word < words(); ++word)
      open += std::popcount(node.live[word] & ~node.chosen[word]);
    const Word choices = choice >> BitLevel::item_bits;
    // If even the tightest item has all the open options, each of them is a solution.
    if (open == 0 || (!Counted && open == choices && stack_.collected == nullptr)) {
      if (stack_.collected != nullptr) collect(stack_);
      stack_.found += std::max<std::size_t>(open, 1);
      return stack_.found < stack_.enough;
    }
    if (has_table_) {
      for (std::size_t word = 0; word < words(); ++word)
        node.open[word] = node.live[word] & ~node.chosen[word];
      *node.found_before = stack_.found_earlier + stack_.found;
      stack_.budget -= work_per_lookup;
      if (recall(stack_, level_, node)) return stack_.found < stack_.enough;
    }
    if (Words != 1 && is_worth_renumbering(level_, open)) {
      renumber(stack_);
      return false;
    }
    choice == no_choice ? branch_on_option(node)
                        : branch_on_item(node, choice % one_choice, choices);
    const std::size_t room = (++level_.depth + 1) * ChoicePoint::size(words());
    if (level_.choice_points.size() < room) level_.choice_points.resize(2 * room);
    return true;
  }

  void branch_on_item(const ChoicePoint& node, std::size_t item, Word choices) const {
    for (std::size_t word = 0; word < words(); ++word) {
      node.untried[word] =
          level_.masks[word * level_.stride + item] & node.live[word] & ~node.chosen[word];
    }
    node.set_branches(choices, choices);
  }

  // No item is needed, so an open option may be chosen or not.
  void branch_on_option(const ChoicePoint& node) const {
    bool has_one = false;
    for (std::size_t word = 0; word < words(); ++word) {
      const Word open = node.live[word] & ~node.chosen[word];
      node.untried[word] = has_one ? 0 : open & (~open + 1);
      has_one |= open != 0;
    }
    node.set_branches(2, 2);
  }

  BitStack& stack_;
  BitLevel& level_;
  std::int64_t pass_work_;
  bool has_table_;
};

inline void run(BitStack& stack) {
  const BitLevel& base = stack.levels.front();
  stack.scratch.resize(2 * (base.stride + base.words) + most_lanes);
  while (stack.height > 0 && stack.budget > 0 && stack.found < stack.enough) {
    if (stack.levels.size() == stack.height) stack.levels.emplace_back();
    const BitLevel& level = stack.levels[stack.height - 1];
    if (level.has_counted) {
      level.words == 1 ? LevelSearch<1, true>(stack).run() : LevelSearch<0, true>(stack).run();
      continue;
    }
    switch (level.words) {
      case 1: LevelSearch<1, false>(stack).run(); break;
      case 2: LevelSearch<2, false>(stack).run(); break;
      case 3: LevelSearch<3, false>(stack).run(); break;
      case 4: LevelSearch<4, false>(stack).run(); break;
      default: LevelSearch<0, false>(stack).run();
    }
  }
}

}  // namespace bit_kernel

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cover/model/state.hpp"
#include "cover/search/bitset_search.hpp"

namespace setpiece::cover {

/// DPLL on a State, a step at a time: each decision chooses an option, and on backtracking rules it
/// out. Copyable.
class Backtrack {
 public:
  explicit Backtrack(const ExactCover& problem) : state_(problem), is_viable_(state_.start()) {}

  [[nodiscard]] const State& state() const { return state_; }
  /// False at a dead end, or a node that has been dealt with.
  [[nodiscard]] bool is_viable() const { return is_viable_; }
  [[nodiscard]] bool is_finished() const { return !is_viable_ && decisions_.empty(); }
  [[nodiscard]] std::size_t depth() const { return decisions_.size(); }
  void leave_node() { is_viable_ = false; }

  /// From a viable node with open options: chooses an option of the item with the fewest choices.
  /// Given a `solution` within this subtree, as sorted names, it goes to the child that has it.
  void descend(Meter& meter, const Solution* solution = nullptr);
  /// From any other node: reverses the last decision.
  void retreat(Meter& meter);
  /// Forgets all that was done below the viable node at that depth and with that many decided.
  void return_to(std::size_t depth, std::size_t decided);

  /// The shares of the whole tree that are under the current node and after it, if sibling subtrees
  /// are equally large.
  [[nodiscard]] double node_share() const { return share_; }
  [[nodiscard]] double share_after() const;
  /// Work stealing: hands the other branch of the oldest decision to a new search.
  std::optional<Backtrack> split_off();

 private:
  struct Decision {
    Option option;
    Item first_needed;
    std::size_t decided;
    double share_without;
    bool is_given_away = false;
  };

  State state_;
  bool is_viable_;
  std::vector<Decision> decisions_;
  Item last_item_ = UINT32_MAX;
  std::size_t last_holder_ = 0;
  Item first_needed_ = 0;
  double share_ = 1;
};

/// Backtracking that hands each subtree to BitsetSearch as soon as it suits that. It can pause.
/// Copyable.
class Search {
 public:
  /// Bitsets get that much memory at most, with their transposition table if they have one.
  Search(const ExactCover& problem, double memory, bool has_table = true,
         Target target = widest_target())
      : tree_(problem), bits_(problem, memory, has_table, target) {}

  /// Returns the solutions that it finds in about that much work, stopping once it has `enough`.
  /// With `witness`, that is 1, and the solution is added there.
  std::uint64_t run(std::uint64_t budget, std::uint64_t enough, Solution* witness, Meter& meter);
  [[nodiscard]] bool is_finished() const { return tree_.is_finished() && bits_.is_finished(); }

  [[nodiscard]] double share_left() {
    return tree_.share_after() + tree_.node_share() * (tree_.is_viable() ? 1 : bits_.share_left());
  }
  /// Hands much of what is left to another search.
  std::optional<Search> split_off();

 private:
  Backtrack tree_;
  BitsetSearch bits_;
};

}  // namespace setpiece::cover

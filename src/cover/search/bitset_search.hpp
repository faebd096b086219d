#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "cover/model/state.hpp"
#include "cover/search/bit_level.hpp"
#include "support/vectors.hpp"

namespace setpiece::cover {

/// What the kernel works on.
struct BitStack {
  std::shared_ptr<const ItemColours> item_colours;
  std::vector<BitLevel> levels;
  std::size_t height = 0;  ///< levels in use

  std::int64_t budget = 0;  ///< work left in this run
  std::uint64_t nodes = 0;
  std::uint64_t found = 0;
  std::uint64_t enough = 0;
  std::vector<Solution>* collected = nullptr;

  Transpositions table;
  std::uint64_t found_earlier = 0;  ///< with `found`, the running total

  std::vector<Word> scratch;

  /// Makes the level one that numbers the table's keys, if it can be.
  void begin_keys(BitLevel& level);
  /// Keeps the nodes that are under way out of the table, since their counts will not be whole.
  void forget_totals();
};

/// Algorithm X on bitsets, which can pause. A node is one vector pass over the items, so it suits
/// any problem that has few of them, however many options. Copyable.
class BitsetSearch {
 public:
  /// It takes that much memory at most.
  BitsetSearch(const ExactCover& problem, double memory, bool has_table = true,
               Target target = widest_target());

  /// Whether it would beat a State on what is open, and fit.
  [[nodiscard]] bool suits(const State& state) const;
  /// Begins on the open options of a state of the problem. There must be some.
  void start(const State& state, Meter& meter);

  /// Returns the solutions that it finds in about that much work, stopping once it has `enough`.
  /// With `collected`, each is added there, as the names of its options that were open.
  std::uint64_t run(std::uint64_t budget, std::uint64_t enough, std::vector<Solution>* collected,
                    Meter& meter);
  [[nodiscard]] bool is_finished() const { return stack_.height == 0; }
  void abandon() { stack_.height = 0; }

  /// The share of the tree that is still to do, if sibling subtrees are equally large.
  [[nodiscard]] double share_left();
  /// Work stealing: hands the untried branches of the oldest choice point that has any to a new
  /// search.
  std::optional<BitsetSearch> split_off();

 private:
  [[nodiscard]] double bytes_for(const State& state) const;

  const ExactCover* problem_;
  double memory_;
  bool has_table_;
  Target target_;
  std::uint32_t counted_items_ = 0;
  std::uint64_t most_depth_ = 0;  // in choice points
  BitStack stack_;
};

}  // namespace setpiece::cover

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cover/sweep/order.hpp"
#include "support/bits.hpp"

// A state of the sweep is a *key*, with a field for each item of the frontier. An item has its
// field from the first stage that touches it to the last, and the bits are then reused.
//
//     an item held once at most    one bit
//     with colours                 a code for each colour, none a subset of another (an antichain)
//     a counted item               its count, under a guard bit
//
// An option is a *move*, with four masks. A key allows it if (key + probe) & test is 0, and then
// becomes (key | set) + add.
namespace setpiece::cover {

struct Field {
  std::uint32_t word = 0;
  std::uint32_t shift = 0;
  std::uint32_t width = 0;

  [[nodiscard]] Word mask() const { return low_bits(width) << shift; }
};

/// One choice among moves: which option covers an exact pivot, or whether a loose option is chosen.
/// Masks have Plan::words words each.
struct Stage {
  std::size_t first_move = 0;
  std::size_t end_move = 0;
  /// Counters, each with the least that it must hold after this stage to reach its lower bound.
  std::vector<std::pair<Field, std::uint32_t>> minimums = {};
};

struct Plan {
  static constexpr std::size_t most_words = 8;

  std::size_t words = 1;  ///< a power of two
  std::vector<Stage> stages;
  std::vector<Word> probe, test, set, add;  ///< for each move
  std::vector<Option> options;              ///< of each move, or no_option where it chooses none
  /// For each stage. A key that has the `pivot` makes no move there. After it, a key must have the
  /// bits `needed`, and loses those not `kept`.
  std::vector<Word> pivot, needed, kept;
  std::vector<std::size_t> pivots_before;
  double bytes = 0;
};

/// Nothing if the frontier does not fit in Plan::most_words, or the plan in `most_bytes`.
std::optional<Plan> plan_sweep(const ExactCover& problem, const Order& order, double most_bytes,
                               Meter& meter);

}  // namespace setpiece::cover

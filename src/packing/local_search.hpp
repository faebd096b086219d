#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "packing/set_packing.hpp"
#include "support/random.hpp"

namespace setpiece::packing {

/// Tabu search for a large packing. It swaps one option for another along a plateau, adds any
/// option that comes free, and forces in a random one when it is stuck. It proves nothing. The
/// problem must outlive it.
class LocalSearch {
 public:
  explicit LocalSearch(const SetPacking& problem);

  /// Moves to that packing.
  void start_from(const Packing& packing, Meter& meter);
  /// Goes on for about that much work, or until it has `enough` options.
  void run(std::uint64_t budget, std::size_t enough, Meter& meter);

  /// The largest packing so far.
  [[nodiscard]] const Packing& best() const { return best_; }

 private:
  // A set with constant-time change and random choice.
  struct RandomSet {
    std::vector<Option> options;
    std::vector<std::uint32_t> place;

    void insert(Option option);
    void erase(Option option);
  };

  void add(Option option, Meter& meter);
  void remove(Option option, Meter& meter);
  void force(Option option, Meter& meter);
  void step(Meter& meter);
  void keep_if_best();

  const SetPacking* problem_;
  Rivals rivals_;
  Random random_{1};
  RandomSet chosen_;
  std::array<RandomSet, 2> blocked_by_;  // the other options with no chosen rival, and with one
  std::vector<std::uint32_t> blockers_;  // each option's chosen rivals
  std::vector<Option> taker_;            // of each item
  std::vector<std::uint64_t> tabu_until_;
  std::uint64_t steps_ = 0;
  std::uint64_t last_gain_ = 0;
  Packing best_;
};

}  // namespace setpiece::packing

#pragma once

#include <cstdint>
#include <vector>

#include "packing/cut_pool.hpp"
#include "packing/set_packing.hpp"

// Upper bounds from LP duality. Give each item a weight of 0 or more, and let an option's *reduced
// cost* be the weight of its items less 1. A packing holds no item twice, so its size is at most
// the total weight less the reduced costs of its options. A cut is weighed like an item, and counts
// in the total as many times as its bound. Floating point proposes the weights, and the bound is
// then worked out exactly in integers.
namespace setpiece::packing {

/// The bound that some dual weights prove.
class DualBound {
 public:
  static constexpr std::int64_t one = 1 << 20U;

  /// The weights are in fixed point, where `one` is 1, and none is negative.
  DualBound(const Constraints& constraints, const std::vector<std::int64_t>& weights);

  /// No packing is larger.
  [[nodiscard]] std::int64_t size() const { return total_ / one; }
  /// Reduced-cost fixing: closes each option that is in no packing of that size or more. Returns
  /// how many.
  std::size_t close_by_reduced_cost(std::int64_t size, Live& live) const;

 private:
  std::int64_t total_ = 0;
  std::vector<std::int64_t> reduced_costs_;
};

/// The LP relaxation, solved approximately. It serves any part of one problem, and warm-starts from
/// the values that the last call left on the same options and items.
class LpRelaxation {
 public:
  explicit LpRelaxation(const SetPacking& whole)
      : fractions_(whole.option_count()), weights_(whole.item_count()), cuts_(whole) {}

  /// Stops early once it is clear whether the bound can rule out a packing of `size`.
  DualBound solve(const SetPacking& part, std::int64_t size, int most_rounds, Meter& meter);

  /// Adds cuts that the last solution of that part violates, so that later bounds are lower.
  /// Returns whether it found any.
  bool add_cuts(const SetPacking& part, Meter& meter) {
    return cuts_.separate(part, fractions_, meter);
  }

  /// From 0 to 1: how much of that option of the whole the last solution takes.
  [[nodiscard]] float fraction_of(Option name) const { return fractions_[name]; }

  /// Greedy rounding: takes the options by decreasing fraction, each if it fits. Returns their
  /// indices.
  [[nodiscard]] Packing rounded(const SetPacking& part, Meter& meter) const;

 private:
  std::vector<float> fractions_;
  std::vector<float> weights_;
  CutPool cuts_;
};

}  // namespace setpiece::packing

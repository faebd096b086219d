#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <tuple>
#include <vector>

#include "packing/set_packing.hpp"

// Cutting planes for the LP relaxation. A solution of it gives each option a *fraction* from 0 to
// 1, and may be far from any packing. These routines separate it: they find valid inequalities that
// it violates. The fractions only steer the choice, and each cut is valid whatever they are.
namespace setpiece::packing {

/// No packing has more than `most` of these options.
struct Cut {
  std::vector<Option> options;  ///< in increasing order
  std::uint32_t most = 1;

  friend bool operator<(const Cut& one, const Cut& other) {
    return std::tie(one.most, one.options) < std::tie(other.most, other.options);
  }
};

/// The fractions are approximate, so they must exceed a cut's bound by this much to count.
inline constexpr float least_violation = 0.03F;
/// An option with a smaller fraction adds too little to a violation to be worth following.
inline constexpr float least_fraction = 0.05F;

/// Clique cuts: options that are all rivals of each other, though no one item is in them all.
std::set<Cut> violated_clique_cuts(const SetPacking& problem, std::span<const float> fractions,
                                   Meter& meter);

/// Odd-cycle cuts: of the options that hold two of some 2k + 1 items, a packing has k at most.
std::set<Cut> violated_odd_cycle_cuts(const SetPacking& problem, std::span<const float> fractions,
                                      Meter& meter);

}  // namespace setpiece::packing

#pragma once

#include <cstdint>
#include <vector>

#include "cover/symmetry/graph.hpp"

namespace setpiece::cover {

/// A group of permutations of a problem's options that take solutions to solutions.
struct Symmetries {
  /// The first ones fix the most items, so that each prefix generates a useful subgroup.
  std::vector<Permutation> generators = {};
  double order = 1;  ///< an estimate, which only steers
  bool is_cut_short = false;
};

/// Searches by individualisation and refinement, as nauty does, for about that much work and in
/// that much memory. It may miss symmetries, but each that it gives has passed an exact test. It
/// also tries the problem's known symmetries. The stabiliser of `item` comes first among the
/// generators. A problem with no symmetry mostly costs a few passes over its members.
Symmetries find_symmetries(const ExactCover& problem, Item item, std::uint64_t budget,
                           double memory, Meter& meter);

}  // namespace setpiece::cover

#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <vector>

#include "packing/cuts.hpp"

namespace setpiece::packing {

/// The rows of the LP: a part's items, and then some cuts, each treated as an item with its own
/// bound.
struct Constraints {
  matching::Graph items;            ///< for each option, its rows
  std::vector<std::uint32_t> most;  ///< each row's bound
  std::vector<std::uint32_t> cuts;  ///< for each row after the part's items, its index in the pool
};

/// The cuts found so far, with their dual weights. A cut from any part of a problem is valid in all
/// of its parts. Fractions are indexed by name.
class CutPool {
 public:
  explicit CutPool(const SetPacking& whole);

  /// Adds cuts that the fractions violate. Returns whether any is new.
  bool separate(const SetPacking& part, std::span<const float> fractions, Meter& meter);

  /// The part's items, and the cuts that have a dual weight or are nearly tight.
  Constraints constraints_for(const SetPacking& part, std::span<const float> fractions,
                              Meter& meter);

  float& weight_of(std::uint32_t cut) { return entries_[cut].weight; }

 private:
  struct Entry {
    std::uint32_t most;
    float weight = 0;
    // In the part at hand:
    std::uint32_t options = 0;
    float load = 0;
    Item item = 0;
  };

  void add(Cut cut);
  [[nodiscard]] std::span<const std::uint32_t> cuts_of(Option name) const;

  std::size_t most_members_;
  std::size_t members_ = 0;
  std::set<Cut> known_;
  std::vector<Entry> entries_;
  std::vector<std::vector<std::uint32_t>> cuts_of_;  // as far as the last option with any
};

}  // namespace setpiece::packing

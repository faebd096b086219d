#pragma once

#include <cmath>
#include <vector>

#include "packing/set_packing.hpp"

namespace setpiece::packing {

/// An order of the options for a sweep. Its *frontier* is the options ahead that have a rival
/// behind, and the sweep is exponential in the frontier's width (the order's vertex separation, or
/// pathwidth).
struct Order {
  std::vector<Option> options;
  std::size_t width = 0;  ///< of the frontier at its widest
  double work = 0;        ///< an estimate
};

/// The options' own order, or a greedy one if that is estimated to be cheaper. It stops looking
/// where the work would be far beyond `most_work`. The problem must be connected.
Order order_for_sweep(const SetPacking& part, Meter& meter, double most_work = INFINITY);

}  // namespace setpiece::packing

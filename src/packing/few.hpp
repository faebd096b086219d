#pragma once

#include <cstdint>

#include "packing/set_packing.hpp"
#include "support/counts_by_size.hpp"

namespace setpiece::packing {

/// count_by_size() for a `most` of 2 or 3, where every option has size 1. Its time is linear in the
/// edges of the conflict graph, or for 3 in the sum of the squared degrees.
CountsBySize count_few(const SetPacking& problem, std::uint64_t most, Meter& meter);

}  // namespace setpiece::packing

#pragma once

#include <cstdint>

#include "packing/set_packing.hpp"
#include "support/counts_by_size.hpp"

namespace setpiece::packing {

/// The counts for the sizes 0, 1, ... up to `most` or the largest, whichever is less.
CountsBySize count_by_size(const SetPacking& problem, std::uint64_t most, Meter& meter);

Count count_all(const SetPacking& problem, Meter& meter);

/// How many packings are largest, where every option has size 1.
Count count_largest(const SetPacking& problem, Meter& meter);

}  // namespace setpiece::packing

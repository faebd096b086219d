#pragma once

#include <cstdint>

#include "packing/problem.hpp"
#include "support/counts_by_size.hpp"

namespace setpiece::packing {

/// count_by_size() for a `most` of 2 or 3, where every option has size 1. It takes time linear in
/// the pairs of rivals, or for 3 in the pairs of each option's rivals.
CountsBySize count_few(const Problem& problem, std::uint64_t most, Meter& meter);

}  // namespace setpiece::packing

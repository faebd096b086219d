#pragma once

#include <vector>

#include "matching/alternating_paths.hpp"
#include "packing/set_packing.hpp"

namespace setpiece::packing {

/// For each option, whether all, some or none of the largest packings hold it. Those in all or none
/// are the *backbone*. `largest` is one such packing. It takes a search for each option that
/// neither reduced costs nor an earlier search decides.
std::vector<matching::Use> option_uses(const SetPacking& problem, const Packing& largest,
                                       Meter& meter);

}  // namespace setpiece::packing

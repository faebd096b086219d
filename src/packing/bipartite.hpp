#pragma once

#include <optional>

#include "packing/set_packing.hpp"

namespace setpiece::packing {

/// If the conflict graph is bipartite: the indices of a largest packing, which is the complement of
/// a minimum vertex cover (König's theorem). The problem must be connected.
std::optional<Packing> largest_if_bipartite(const SetPacking& part, Meter& meter);

}  // namespace setpiece::packing

#pragma once

#include "packing/set_packing.hpp"

namespace setpiece::packing {

/// Kernelisation. Closes live options for as long as some largest packing surely remains, and
/// appends the names of the isolated ones to `taken`. It preserves the maximum, but not the number
/// of largest packings.
void reduce(const SetPacking& problem, Live& live, Packing& taken, Meter& meter);

}  // namespace setpiece::packing

#pragma once

#include <vector>

#include "cover/odds/circuit.hpp"

namespace setpiece::cover {

/// For each name below `names`, how many solutions have that option. It is one pass down the
/// circuit, as in the inside-outside algorithm.
std::vector<Count> marginals_of(const Circuit& circuit, std::size_t names, Meter& meter);

}  // namespace setpiece::cover

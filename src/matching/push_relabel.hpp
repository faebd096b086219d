#pragma once

#include "matching/graph.hpp"
#include "support/meter.hpp"

namespace setpiece::matching {

/// A maximum matching of a sparse graph, by push-relabel. It is quickest where neighbours have
/// nearby numbers.
Matching match_sparse(const Graph& graph, Meter& meter);

}  // namespace setpiece::matching

#pragma once

#include <vector>

#include "cover/model/journal.hpp"
#include "cover/model/triple_state.hpp"
#include "support/meter.hpp"

namespace setpiece::cover {

/// Alternates Sinkhorn's iteration with reduced-cost fixing, until most options are dead or no more
/// die. It applies to sparse triples, and leaves others as they are. Returns false if no solution
/// is left. `weights` receives the last proposal, as a hint for branching.
[[nodiscard]] bool weigh(TripleState& state, std::vector<double>& weights, Steps* steps,
                         Meter& meter);

}  // namespace setpiece::cover

#pragma once

#include "cover/model/journal.hpp"
#include "cover/model/triple_state.hpp"
#include "support/meter.hpp"

namespace setpiece::cover {

/// Failed-literal probing: kills each option whose choice soon propagates to a contradiction, for
/// as long as that pays. Returns false if no solution is left.
[[nodiscard]] bool probe(TripleState& state, Steps* steps, Meter& meter);

}  // namespace setpiece::cover

#pragma once

#include <span>

#include "cover/model/journal.hpp"
#include "cover/model/triple_state.hpp"
#include "support/meter.hpp"

namespace setpiece::cover {

/// Reduced-cost fixing: kills every option that these item weights, a dual solution of the LP
/// relaxation, prove to be in no solution, and propagates. Returns false if they prove that there
/// is no solution.
///
/// The weights are only a proposal: any values at all, NaN included, give a sound result. Those of
/// kind 0 are ignored, since the best ones follow from the rest.
[[nodiscard]] bool kill_heavy_options(TripleState& state, std::span<const float> weights,
                                      Steps* steps, Meter& meter);

}  // namespace setpiece::cover

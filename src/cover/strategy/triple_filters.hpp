#pragma once

#include <vector>

#include "cover/model/journal.hpp"
#include "cover/model/triple_state.hpp"
#include "cover/strategy/techniques.hpp"

namespace setpiece::cover {

/// Whether the items of the third kind have much the same number of options, as on a board laid out
/// by a rule. Weights converge slowly there, and matching and CDCL do well.
bool looks_regular(const TripleProblem& problem);

/// Runs matching and weights, the likelier first, until one kills most options or both stall.
/// Returns false if no solution is left. `weights` receives the last proposal, as a hint.
[[nodiscard]] bool filter_triples(TripleState& state, Techniques techniques,
                                  std::vector<double>& weights, Steps* steps, Meter& meter);

}  // namespace setpiece::cover

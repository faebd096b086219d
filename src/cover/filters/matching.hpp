#pragma once

#include "cover/model/journal.hpp"
#include "cover/model/triple_state.hpp"

namespace setpiece::cover {

/// Régin's filter for the all-different constraint. A solution matches any two kinds of item
/// perfectly, so this kills the options that are in no such matching. It takes each pair of kinds
/// in turn, until a round gains little or most options are dead. Returns false if no solution is
/// left. It applies to any triples, and does nothing if it lacks the memory.
[[nodiscard]] bool filter_by_matching(TripleState& state, Steps* steps, Meter& meter);

}  // namespace setpiece::cover

#pragma once

#include <optional>
#include <vector>

#include "cover/model/journal.hpp"

namespace setpiece::cover {

/// The connected components of the open options, smallest first, in nearly linear time. An item
/// that any set of them would satisfy is left out, so it connects nothing. It always succeeds and
/// adds no step: the signature matches the split of triples, which can find a contradiction.
std::optional<std::vector<ExactCover>> split(const State& state, Meter& meter,
                                             Steps* steps = nullptr);

}  // namespace setpiece::cover

#pragma once

#include <functional>
#include <memory>

#include "cover/model/attempt.hpp"

namespace setpiece::cover {

/// Starts an attempt that never gives up, in that much memory.
using StartSearch =
    std::function<std::unique_ptr<Attempt>(const ExactCover&, const Goal&, double memory)>;

/// A search that, if it proves long and the part is symmetric, starts again on one case of each
/// class, and does the same within each case. The goal must have no journal. With `is_forced`, it
/// takes every symmetry that it finds, however short the search.
std::unique_ptr<Attempt> attempt_orbits(const ExactCover& part, const Goal& goal, double memory,
                                        StartSearch start_search, bool is_forced = false);

}  // namespace setpiece::cover

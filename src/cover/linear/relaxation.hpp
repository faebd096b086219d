#pragma once

#include <memory>

#include "cover/linear/refutation.hpp"

namespace setpiece::cover {

/// Looks for an inequality, as a Farkas certificate of the LP relaxation, in which each option is
/// chosen by a share from 0 to 1. Iterative scaling proposes the weights, in floating point, and
/// the exact test decides. It gives up once the shares nearly meet all bounds, or after a few
/// thousand passes over the options.
std::unique_ptr<Refuter> start_relaxation(const ExactCover& problem);

}  // namespace setpiece::cover

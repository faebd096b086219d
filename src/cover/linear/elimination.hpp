#pragma once

#include <memory>

#include "cover/linear/refutation.hpp"

namespace setpiece::cover {

/// Looks for a congruence, by Gaussian elimination modulo 2^6 · 3^3 · 5^2 · 7 · 11 · 13 · 17. It
/// finds one whenever one exists modulo a divisor of that, unless it outgrows `memory`. The time is
/// that of a few passes over the options where items meet only their neighbours, as cells do, and
/// cubic in the items at worst.
std::unique_ptr<Refuter> start_elimination(const ExactCover& problem, double memory);

}  // namespace setpiece::cover

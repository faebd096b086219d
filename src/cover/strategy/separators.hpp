#pragma once

#include <cstdint>
#include <vector>

#include "cover/model/problem.hpp"

namespace setpiece::cover {

/// For each item, how early to decide it so that the problem falls into parts: lower is earlier.
/// Items of one small separator share a depth. The result is empty if there are no small
/// separators.
std::vector<std::uint32_t> separator_depths(const ExactCover& problem, Meter& meter);

}  // namespace setpiece::cover

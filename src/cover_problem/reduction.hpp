#pragma once

#include "cover/model/problem.hpp"
#include "setpiece/cover.hpp"

namespace setpiece::cover_problem {

/// Items keep their indices, and options have theirs as names. The engine would take an ignored
/// option for a free choice, so it never sees one.
cover::Listing listing_of(const CoverProblem& problem, Meter& meter);

inline cover::ExactCover reduce(const CoverProblem& problem, Meter& meter) {
  return cover::ExactCover(listing_of(problem, meter), &meter);
}

}  // namespace setpiece::cover_problem

#pragma once

#include "verify/proof/problem.hpp"
#include "verify/proof/reader.hpp"

namespace setpiece::proof {

/// A count has at most this many digits, since each option is in a solution or not.
inline std::size_t most_digits(const Problem& problem) { return 40 + problem.option_count() / 3; }

/// Follows a proof's steps, to its last `end`. Throws Fault unless they give the claimed count.
void check_steps(const Problem& problem, int version, const Natural& claim, Reader& reader,
                 Meter& meter);

}  // namespace setpiece::proof

#pragma once

#include <cstdint>
#include <optional>

#include "cover/model/attempt.hpp"
#include "cover/model/triple_problem.hpp"

namespace setpiece::cover {

/// DPLL on triples, which costs next to nothing to set up. Most parts of a board are tiny and end
/// here, in less time than converting them for the general search would take. Returns nothing if it
/// needs more than `most_nodes`.
std::optional<Answer> search_triples(const TripleProblem& part, const Goal& goal,
                                     std::uint64_t most_nodes, Meter& meter);

}  // namespace setpiece::cover

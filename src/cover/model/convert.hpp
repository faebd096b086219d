#pragma once

#include <optional>

#include "cover/model/journal.hpp"
#include "cover/model/problem.hpp"
#include "cover/model/triple_problem.hpp"

// Both keep the options' order and names, and the items' labels.
namespace setpiece::cover {

/// Items keep their numbers too.
ExactCover as_general(const TripleProblem& problem, Meter& meter);

inline ExactCover as_general(const ExactCover& problem, Meter& /*meter*/) { return problem; }

/// A connected part as sparse triples, if a linear-time search finds its three kinds. A bipartite
/// part of pairs has its first kind repeated as a third. Kinds of unequal size give a problem with
/// no option, and a proof step that says why.
std::optional<TripleProblem> as_triples(const ExactCover& part, Meter& meter,
                                        Steps* steps = nullptr);

}  // namespace setpiece::cover

#pragma once

#include <memory>

#include "cover/model/attempt.hpp"

// A sweep taken depth first: backtracking along a sweep's order, with a table of the states that
// are done (as in Knuth's DLX6). While the table holds them all, it visits no more states than the
// sweep would, and where solutions are many it visits far fewer. Both calls apply to a goal with a
// cap, and to any part in which every item has an option.
namespace setpiece::cover {

/// Finds its own orders. It gives up if the frontier fits no key, and its table gets `memory`.
std::unique_ptr<Attempt> attempt_depth_first_sweep(const ExactCover& part, const Goal& goal,
                                                   double memory);

/// Adds a witness to a sweep that only counts: once that has found that there is a solution, this
/// follows its order to one. The table gets the memory that the sweep has freed.
std::unique_ptr<Attempt> with_witness(std::unique_ptr<Attempt> sweep, const ExactCover& part);

}  // namespace setpiece::cover

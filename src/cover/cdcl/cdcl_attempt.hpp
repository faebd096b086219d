#pragma once

#include <memory>

#include "cover/model/attempt.hpp"

namespace setpiece::cover {

/// Conflict-driven clause learning (CDCL), with a variable for each option. It applies to any part
/// in which every item has enough options, and does best where there are few solutions or none. It
/// counts by adding a blocking clause for each solution, so it gives up when it has found many, or
/// when its clauses outgrow `memory`.
std::unique_ptr<Attempt> attempt_cdcl(const ExactCover& part, const Goal& goal, double memory);

}  // namespace setpiece::cover

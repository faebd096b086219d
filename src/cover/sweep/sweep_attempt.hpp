#pragma once

#include <memory>

#include "cover/model/attempt.hpp"

namespace setpiece::cover {

/// Finds an order and sweeps it, and starts again if it meanwhile finds a far better one. It
/// applies to any part in which every item has an option. It gives up when its states outgrow the
/// meter's memory, and where a witness is wanted, since a sweep can tell that there is a solution
/// but not which.
std::unique_ptr<Attempt> attempt_sweep(const ExactCover& part, const Goal& goal, Meter& meter);

}  // namespace setpiece::cover

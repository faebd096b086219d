#pragma once

#include <memory>

#include "cover/model/attempt.hpp"

namespace setpiece::cover {

/// Finds an order and sweeps it, and starts again if it meanwhile finds a far better one. It
/// applies to any part in which every item has an option. It gives up when its states outgrow the
/// meter's memory. It gives a count and its order, and no witness.
std::unique_ptr<Attempt> attempt_sweep(const ExactCover& part, Meter& meter);

/// A sweep by itself. It has `probe` work, and more while it is forecast to end within `most`.
std::optional<Answer> sweep_within(const ExactCover& part, double probe, double most, Meter& meter);

}  // namespace setpiece::cover

#pragma once

#include "support/meter.hpp"

namespace setpiece::cover {

/// A sweep's memory within a portfolio. It reserves only what it uses, since most sweeps stay
/// small, and the technique that does need memory then has nearly all of it.
class MemoryBudget {
 public:
  explicit MemoryBudget(Meter& meter) : meter_(meter), reserved_(meter, 0, "the sweep") {}

  [[nodiscard]] double most_bytes() const {
    constexpr double share = 0.85;  // the rest is for the other techniques
    return share * (meter_.memory() + reserved_.bytes());
  }
  void use(double bytes) { reserved_.resize(bytes); }

 private:
  Meter& meter_;
  Meter::Reservation reserved_;
};

}  // namespace setpiece::cover

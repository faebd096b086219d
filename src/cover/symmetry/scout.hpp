#pragma once

#include <optional>

#include "cover/symmetry/orbit_cases.hpp"

namespace setpiece::cover {

/// Decides when a search of a part should look for symmetry, and whether to start again with it. It
/// looks only once the search has proved long, and for a bounded multiple of the work so far.
class SymmetryScout {
 public:
  /// If it is `forced`, as in tests, it looks at once and takes any symmetry that it finds.
  SymmetryScout(const ExactCover& part, bool is_forced);

  /// The search's work at which to call look(). It is infinite once there is no more to find.
  [[nodiscard]] double next_look() const { return next_look_; }
  /// The search has done `spent` work, and expects `forecast` more.
  std::optional<OrbitCases> look(double spent, double forecast, double memory, Meter& meter);

 private:
  const ExactCover* part_;
  bool is_forced_;
  double next_look_;
};

}  // namespace setpiece::cover

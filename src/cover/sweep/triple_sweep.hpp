#pragma once

#include <memory>
#include <optional>

#include "cover/sweep/triple_order.hpp"
#include "setpiece/count.hpp"
#include "support/meter.hpp"

namespace setpiece::cover {

/// Frontier dynamic programming for sparse triples, meeting in the middle. It decides the pivots in
/// order, and merges all partial solutions that cover the same items of the frontier. It works
/// inward from both ends, always on the end with fewer states, and joins the two where they meet.
class TripleSweep {
 public:
  /// Null if the frontier is too wide for a key.
  static std::unique_ptr<TripleSweep> start(const TripleProblem& problem, const TripleOrder& order);
  TripleSweep() = default;
  TripleSweep(const TripleSweep&) = delete;
  TripleSweep& operator=(const TripleSweep&) = delete;
  virtual ~TripleSweep() = default;

  /// Returns false if the states outgrew `most_bytes`, which ends the sweep.
  [[nodiscard]] virtual bool take_stage(double most_bytes, Meter& meter) = 0;
  [[nodiscard]] virtual double bytes() const = 0;
  /// Once the last stage is taken.
  [[nodiscard]] virtual std::optional<Count> count() const = 0;
};

/// A whole TripleSweep. Returns nothing if it does not apply, or does not fit.
std::optional<Count> count_by_sweep(const TripleProblem& problem, const TripleOrder& order,
                                    double most_bytes, Meter& meter);

}  // namespace setpiece::cover

#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "cover/sweep/plan.hpp"
#include "setpiece/count.hpp"

namespace setpiece::cover {

/// Frontier dynamic programming (frontier-based search, or the transfer-matrix method). It counts
/// solutions a stage at a time, and merges all partial solutions that have the same key. Large
/// stages are shared among threads.
class Sweep {
 public:
  static std::unique_ptr<Sweep> start(Plan plan, const Meter& meter);
  Sweep() = default;
  Sweep(const Sweep&) = delete;
  Sweep& operator=(const Sweep&) = delete;
  virtual ~Sweep() = default;

  /// Returns false if the states outgrew `most_bytes`, which ends the sweep.
  [[nodiscard]] virtual bool take_stage(double most_bytes, Meter& meter) = 0;
  [[nodiscard]] virtual double bytes() const = 0;
  /// Once the last stage is taken.
  [[nodiscard]] virtual std::optional<Count> count() const = 0;

  /// The least work that the next stage will take.
  [[nodiscard]] virtual std::uint64_t next_work() const = 0;
  /// How many stages the next pivot has left: more than one only where its options are loose.
  [[nodiscard]] virtual std::size_t stages_of_pivot() const = 0;
  [[nodiscard]] virtual std::size_t pivots_done() const = 0;
  /// Distinct keys, over the stages taken.
  [[nodiscard]] virtual std::uint64_t states() const = 0;
  /// The partial solutions that those stand for, roughly.
  [[nodiscard]] virtual double paths() const = 0;
};

}  // namespace setpiece::cover

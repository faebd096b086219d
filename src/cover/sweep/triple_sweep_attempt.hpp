#pragma once

#include <memory>
#include <optional>

#include "cover/model/attempt.hpp"
#include "cover/sweep/memory_budget.hpp"
#include "cover/sweep/triple_sweep.hpp"

namespace setpiece::cover {

/// Searches at length for a good order, and then sweeps it. It applies to sparse triples. It gives
/// up as attempt_sweep does.
class TripleSweepAttempt final : public Attempt {
 public:
  TripleSweepAttempt(const TripleProblem& part, const Goal& goal, Meter& meter)
      : part_(part), goal_(goal), memory_(meter) {}

  std::optional<Answer> run(std::uint64_t budget, Meter& meter) override;
  [[nodiscard]] std::optional<double> forecast() const override;
  [[nodiscard]] bool has_given_up() const override { return has_given_up_; }

  /// The order, if it gave up for want of memory.
  [[nodiscard]] std::optional<TripleOrder> order_too_wide() const {
    return is_too_wide_ ? finder_->best() : std::nullopt;
  }

 private:
  const TripleProblem& part_;
  Goal goal_;
  MemoryBudget memory_;
  std::optional<TripleOrderFinder> finder_;
  std::unique_ptr<TripleSweep> sweep_;
  bool has_given_up_ = false;
  bool is_too_wide_ = false;
};

}  // namespace setpiece::cover

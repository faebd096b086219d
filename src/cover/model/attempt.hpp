#pragma once

#include <cstdint>
#include <optional>

#include "cover/model/journal.hpp"
#include "support/meter.hpp"

namespace setpiece::cover {

struct Goal {
  std::optional<std::uint64_t> cap = {};  ///< counting may stop at this many solutions
  bool wants_witness = false;             ///< with a cap of 1: the solution itself
  Journal* journal = nullptr;             ///< with no cap: where the parts' records go

  [[nodiscard]] bool is_for(Journal::Purpose purpose) const {
    return journal != nullptr && journal->purpose() == purpose;
  }
  /// Whether the cap is so low that luck may reach it. A higher one is scheduled as a count is.
  [[nodiscard]] bool wants_few() const { return cap && *cap <= 1U << 16U; }
  [[nodiscard]] Goal without_witness() const { return {cap, false, journal}; }
  /// Whether threads may change which attempt answers first. A bare count is the same whichever
  /// does.
  [[nodiscard]] bool may_use_threads() const { return !cap && journal == nullptr; }
};

struct Answer {
  Count count;
  Derivation derivation = {};  ///< its steps are there only if the goal has a journal
  Solution witness = {};
};

/// One technique at work on one part, which must outlive it. It can pause, so that several can
/// share a portfolio.
class Attempt {
 public:
  Attempt() = default;
  Attempt(const Attempt&) = delete;
  Attempt& operator=(const Attempt&) = delete;
  virtual ~Attempt() = default;

  /// Goes on for about that many units of work. Once it has answered or given up, it is done.
  virtual std::optional<Answer> run(std::uint64_t budget, Meter& meter) = 0;
  /// An estimate of the work that is left, where it has one. Only the portfolio's schedule depends
  /// on it.
  [[nodiscard]] virtual std::optional<double> forecast() const = 0;
  /// With no forecast: how much of the work it asks for, where 1 is the usual share.
  [[nodiscard]] virtual double promise() const { return 1; }
  [[nodiscard]] virtual bool has_given_up() const { return false; }
  /// Having given up: whether it would start afresh if it were run once more memory is free.
  [[nodiscard]] virtual bool wants_more_memory() const { return false; }
};

}  // namespace setpiece::cover

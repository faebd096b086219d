#pragma once

#include <functional>
#include <optional>

#include "packing/lp_relaxation.hpp"

namespace setpiece::packing {

/// Branch and cut for a maximum independent set. Each node applies the reduction rules, splits into
/// components and bounds each by the LP relaxation. A component of small pathwidth is then solved
/// by dynamic programming, and any other branches on one option.
class BranchAndBound {
 public:
  /// The search ends at the first node where `should_stop` says so.
  BranchAndBound(LpRelaxation& relaxation, std::function<bool()> should_stop, Meter& meter)
      : relaxation_(relaxation), should_stop_(std::move(should_stop)), meter_(meter) {}

  /// The names of a largest packing, if that has at least `least` options. It returns early with
  /// any that has `enough`. Once the search has stopped, a result is a packing but may not be
  /// largest.
  std::optional<Packing> search(const SetPacking& problem, Live live, std::int64_t least,
                                std::int64_t enough);
  [[nodiscard]] bool has_stopped() const { return has_stopped_; }

 private:
  std::optional<Packing> search_part(const SetPacking& part, const DualBound& bound,
                                     std::int64_t least, std::int64_t enough);

  LpRelaxation& relaxation_;
  std::function<bool()> should_stop_;
  Meter& meter_;
  std::uint64_t branchings_ = 0;
  bool has_stopped_ = false;
};

/// The option to branch on: a fractional one among fractional rivals, so that both branches are
/// likely to lower the bound.
Option branching_option(const SetPacking& part, const LpRelaxation& relaxation);

/// The indices of a largest packing of one part, if bipartite matching or a cheap sweep finds it.
std::optional<Packing> largest_if_easy(const SetPacking& part, double most_work, Meter& meter);

}  // namespace setpiece::packing

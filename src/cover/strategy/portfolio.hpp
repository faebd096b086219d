#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "cover/model/attempt.hpp"

namespace setpiece::cover {

struct PortfolioEntry {
  std::unique_ptr<Attempt> attempt;
  /// Work that it is charged at the start, so that a technique which is costly to set up waits
  /// until the others have had their chance.
  double setup_work = 0;
  double share = 1;  ///< multiplies its promise
};
using Portfolio = std::vector<PortfolioEntry>;

/// An algorithm portfolio: interleaves the attempts in turns of growing length, until one answers
/// or all give up. The one that is estimated to finish first gets most of the work, but each gets a
/// fixed share at least, so a wrong estimate costs a constant factor. Turns are measured in work
/// and not in time, so the schedule is the same on every run.
std::optional<Answer> run_portfolio(Portfolio portfolio, const Goal& goal, Meter& meter);

}  // namespace setpiece::cover

#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "cover/strategy/and_or_search.hpp"
#include "cover/strategy/portfolio.hpp"

namespace setpiece::cover {

/// For any part: solves it as triples, or by a short search, or else by the portfolio.
class Strategy {
 public:
  using Part = ExactCover;
  using State = cover::State;

  explicit Strategy(const Context& context) : context_(context) {}
  Verdict examine(State& state, bool is_filtered, Steps* steps);

 private:
  Context context_;
};

/// For an AND/OR search within a portfolio, whose steps must be short: searches a part briefly, or
/// else branches on an item of a separator.
class BranchingStrategy {
 public:
  using Part = ExactCover;
  using State = cover::State;

  BranchingStrategy(const Context& context, const ExactCover& whole)
      : context_(context), whole_(whole) {}
  Verdict examine(State& state, bool is_filtered, Steps* steps);

 private:
  std::vector<Option> cases_for(const State& state);

  Context context_;
  const ExactCover& whole_;
  std::optional<std::vector<std::uint32_t>> depths_;  // of each item of the whole, among separators
};

/// The portfolio of techniques that apply to any part, as far as the context allows them.
Portfolio general_portfolio(const ExactCover& part, const Context& context, double restart_share);

}  // namespace setpiece::cover

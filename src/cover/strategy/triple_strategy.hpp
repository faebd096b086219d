#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cover/strategy/and_or_search.hpp"
#include "cover/strategy/tuning.hpp"
#include "cover/sweep/triple_order.hpp"

namespace setpiece::cover {

/// For a part of triples: tries a short search and probing, then matching and weights, and then the
/// portfolio.
class TripleStrategy {
 public:
  using Part = TripleProblem;
  using State = TripleState;

  /// What it does with a part that the filters leave.
  enum class Ending : std::uint8_t {
    portfolio,
    dive,    ///< within a portfolio, under a cap: branches toward what the weights favour
    narrow,  ///< after a sweep has run out of memory: branches until sweeps fit
  };

  explicit TripleStrategy(const Context& context, Ending ending = Ending::portfolio,
                          double costliest_sweep = tuning::costliest_sweep)
      : context_(context), ending_(ending), costliest_sweep_(costliest_sweep) {}

  Verdict examine(TripleState& state, bool is_filtered, Steps* steps);

 private:
  std::optional<Answer> search_briefly(const TripleProblem& part);
  std::optional<Answer> try_cdcl_briefly(const TripleProblem& part);
  std::optional<Answer> sweep(const TripleProblem& part, const TripleOrder& order);
  Verdict finish_by_portfolio(const TripleState& state, const std::vector<double>& weights);
  Verdict narrow(const TripleState& state);

  Context context_;
  Ending ending_;
  double costliest_sweep_;  // falls when a sweep runs out of memory
};

}  // namespace setpiece::cover

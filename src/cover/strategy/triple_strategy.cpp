#include "cover/strategy/triple_strategy.hpp"

#include <algorithm>
#include <utility>

#include "cover/cdcl/cdcl_attempt.hpp"
#include "cover/filters/matching.hpp"
#include "cover/filters/probe.hpp"
#include "cover/search/depth_first_sweep.hpp"
#include "cover/search/triple_search.hpp"
#include "cover/strategy/strategy.hpp"
#include "cover/strategy/triple_filters.hpp"
#include "cover/sweep/triple_sweep_attempt.hpp"

namespace setpiece::cover {
namespace {

// For diving: the options of the item whose lightest option leads by most, lightest first.
std::vector<Option> likeliest_cases(const TripleProblem& part, const std::vector<double>& weights) {
  const auto weight_of = [&](Option option) {
    const Triple& items = part.items_of(option);
    const double weight = weights[items[1]] + weights[items[2]];
    return weight < 1e300 ? weight : 1e300;  // NaN cannot be sorted
  };
  std::vector<Option> best;
  double widest_lead = -1;
  for (Item item = 0; item < part.size(); ++item) {
    std::vector<Option> cases(part.options_of(item).begin(), part.options_of(item).end());
    std::ranges::stable_sort(cases, {}, weight_of);
    const double lead = weight_of(cases[1]) - weight_of(cases[0]);
    if (best.empty() || lead > widest_lead) widest_lead = lead, best = cases;
  }
  return best;
}

std::vector<Option> cases_of(const TripleProblem& part, Item item) {
  return {part.options_of(item).begin(), part.options_of(item).end()};
}

Item most_constrained(const TripleState& state) {
  Item best = 0;
  for (Item item = 1; item < state.problem().item_count(); ++item) {
    if (state.choices(item) < state.choices(best)) best = item;
  }
  return best;
}

std::vector<Option> diving_cases(const TripleState& state, const std::vector<double>& weights) {
  return weights.empty() ? cases_of(state.problem(), most_constrained(state))
                         : likeliest_cases(state.problem(), weights);
}

Verdict contradiction() { return {Answer{0}}; }

// TripleSweep and, if that outgrows the memory, cutset conditioning: branching until the sweeps
// fit.
class NarrowingSweep final : public Attempt {
 public:
  NarrowingSweep(const TripleProblem& part, const Context& context)
      : part_(part),
        context_(context),
        sweep_(part, context.goal.without_witness(), context.meter) {}

  std::optional<Answer> run(std::uint64_t budget, Meter& meter) override {
    if (tree_ && !tree_->has_given_up()) return tree_->run(budget, meter);
    std::optional<Answer> answer = sweep_.run(budget, meter);
    if (const std::optional<TripleOrder> order = sweep_.order_too_wide()) {
      tree_.emplace(
          part_,
          Verdict{.cases = cases_of(part_, order->pivots[order->widest_step]), .is_filtered = true},
          context_, TripleStrategy(context_, TripleStrategy::Ending::narrow, order->cost / 2));
    }
    return answer;
  }
  [[nodiscard]] std::optional<double> forecast() const override { return sweep_.forecast(); }
  [[nodiscard]] bool has_given_up() const override {
    return tree_ ? tree_->has_given_up() : sweep_.has_given_up();
  }
  [[nodiscard]] bool wants_more_memory() const override { return tree_.has_value(); }

 private:
  const TripleProblem& part_;
  Context context_;
  TripleSweepAttempt sweep_;
  std::optional<AndOrSearch<TripleStrategy>> tree_;
};

}  // namespace

std::optional<Answer> TripleStrategy::search_briefly(const TripleProblem& part) {
  if (!context_.techniques.search) return std::nullopt;
  const double nodes =
      (context_.goal.wants_few() ? tuning::first_capped_search_nodes : tuning::first_search_nodes) +
      tuning::first_search_nodes_per_option * part.option_count();
  return search_triples(part, context_.goal, static_cast<std::uint64_t>(nodes), context_.meter);
}

std::optional<Answer> TripleStrategy::try_cdcl_briefly(const TripleProblem& part) {
  if (!context_.techniques.learning) return std::nullopt;
  Meter& meter = context_.meter;
  if (3 * part.bytes() > meter.memory()) return std::nullopt;
  const ExactCover general = as_general(part, meter);
  return attempt_cdcl(general, context_.goal, meter.memory() - general.bytes())
      ->run(tuning::first_cdcl_work_per_option * part.option_count(), meter);
}

std::optional<Answer> TripleStrategy::sweep(const TripleProblem& part, const TripleOrder& order) {
  if (order.cost > costliest_sweep_) return std::nullopt;
  const std::optional<Count> count =
      count_by_sweep(part, order, context_.meter.memory(), context_.meter);
  // The memory that was lacking may have been another attempt's, or the stack's, and be free again.
  costliest_sweep_ =
      count ? std::max(costliest_sweep_, tuning::regained_sweep_cost * order.cost) : order.cost / 2;
  if (!count) return std::nullopt;
  if (!context_.goal.wants_witness || count == 0)
    return Answer{*count, {Derivation::Way::sweep, {}, order.pivots}};
  Meter& meter = context_.meter;
  if (3 * part.bytes() > meter.memory()) return std::nullopt;
  const ExactCover general = as_general(part, meter);
  const std::unique_ptr<Attempt> witness = attempt_witness(general, order.pivots, meter);
  const double budget = tuning::witness_work_per_state * (order.cost + part.option_count());
  return witness ? witness->run(static_cast<std::uint64_t>(budget), meter) : std::nullopt;
}

Verdict TripleStrategy::examine(TripleState& state, bool is_filtered, Steps* steps) {
  const auto& [goal, techniques, meter, cache] = context_;
  const TripleProblem& part = state.problem();
  const std::uint32_t options = part.option_count();
  if (options <= tuning::searchable_options || is_filtered) {
    if (auto answer = search_briefly(part)) return {std::move(answer)};
  }

  if (techniques.probing && !probe(state, steps, meter)) return contradiction();
  if (state.kills() > options / tuning::options_per_kill_to_resplit)
    return {.is_filtered = is_filtered};

  if (techniques.sweep && (options <= tuning::orderable_options || is_filtered)) {
    const auto order = narrow_order(part, false, costliest_sweep_, meter);
    if (order && order->cost < tuning::weighing_states_per_option * options) {
      if (auto answer = sweep(part, *order)) return {std::move(answer)};
    }
  }

  if (!is_filtered && ending_ == Ending::portfolio && looks_regular(part)) {
    if (techniques.matching && !filter_by_matching(state, steps, meter)) return contradiction();
    if (state.kills() > options / tuning::options_per_kill_to_resplit) return {};
    if (auto answer = try_cdcl_briefly(part)) return {std::move(answer)};
  }

  std::vector<double> weights;
  if (!is_filtered && !filter_triples(state, techniques, weights, steps, meter))
    return contradiction();
  if (state.kills() > 0)
    return {.is_filtered = is_filtered || state.kills() <= (options - part.size()) / 2};

  switch (ending_) {
    case Ending::portfolio: return finish_by_portfolio(state, weights);
    case Ending::narrow: return narrow(state);
    case Ending::dive: break;
  }
  return {.cases = diving_cases(state, weights)};
}

Verdict TripleStrategy::finish_by_portfolio(const TripleState& state,
                                            const std::vector<double>& weights) {
  const auto& [goal, techniques, meter, cache] = context_;
  const TripleProblem& part = state.problem();
  const ExactCover general = as_general(part, meter);
  const Meter::Reservation reserved(meter, general.bytes(), "the search");
  Portfolio portfolio = general_portfolio(general, context_, tuning::low_restart_share);
  const double setup = tuning::setup_work_per_member * static_cast<double>(general.member_count());
  if (techniques.sweep && part.is_sparse()) {
    // For a count, TripleSweep is the likeliest to win.
    for (PortfolioEntry& entry : portfolio) entry.setup_work += goal.wants_few() ? 0 : setup;
    std::unique_ptr<Attempt> sweep = std::make_unique<NarrowingSweep>(part, context_);
    portfolio.push_back(
        {goal.wants_witness ? with_witness(std::move(sweep), general) : std::move(sweep),
         goal.wants_few() ? setup : 0});
  }
  if (techniques.branching && goal.cap) {
    portfolio.push_back({std::make_unique<AndOrSearch<TripleStrategy>>(
                             part, Verdict{.cases = diving_cases(state, weights)}, context_,
                             TripleStrategy(context_, Ending::dive),
                             tuning::diving_share_of_memory * meter.memory()),
                         setup});
  }
  if (std::optional<Answer> answer = run_portfolio(std::move(portfolio), goal, meter))
    return {std::move(answer)};
  return {.cases = diving_cases(state, weights)};
}

Verdict TripleStrategy::narrow(const TripleState& state) {
  const TripleProblem& part = state.problem();
  const auto order = narrow_order(part, true, costliest_sweep_, context_.meter);
  if (!order) return {.cases = cases_of(part, most_constrained(state)), .is_filtered = true};
  if (auto answer = sweep(part, *order)) return {std::move(answer)};
  // Deciding a pivot of the widest frontier narrows it in every case.
  return {.cases = cases_of(part, order->pivots[order->widest_step]), .is_filtered = true};
}

}  // namespace setpiece::cover

#include "cover/weights/weigh.hpp"

#include <algorithm>
#include <array>

#include "cover/weights/heavy_options.hpp"
#include "cover/weights/sinkhorn.hpp"

namespace setpiece::cover {
namespace {

enum class Ending : std::uint8_t { contradiction, done, unsettled };

struct Schedule {
  Sinkhorn::Pace pace;
  int patience;               // passes without a kill before giving up
  std::uint32_t worth_above;  // options; on fewer, search is cheaper than this schedule
};

// Growth makes the weights large enough to prove something, but too much of it amplifies slow
// oscillations across the problem, and the weights diverge. Each schedule is gentler and longer
// than the last.
constexpr std::array<Schedule, 3> schedules = {{
    {{0.985, 1.001}, 250, 0},
    {{0.985, 1.0003}, 800, 3000},
    {{0.99, 1.00005}, 3000, 10000},
}};
// A test costs about as much as a few passes.
constexpr int passes_per_test = 10;
// With less imbalance than this, the weights have converged and will kill no more.
constexpr double balanced = 0.002;
// Even converged weights get some passes with no kill first: more on a larger problem, where
// corrections take longer to spread.
constexpr std::uint32_t options_per_idle_pass = 50;
constexpr std::uint32_t least_idle_passes = 60;
constexpr std::uint32_t most_idle_passes = 200;
// The *surplus* is the options beyond one solution's. A test that kills fewer than one in this many
// of them is no progress.
constexpr std::size_t surplus_per_useful_kill = 256;
// With only one in this many left, the rest is cheaper to finish as parts.
constexpr std::size_t surplus_per_survivor = 8;

Ending run(const Schedule& schedule, TripleState& state, Sinkhorn& weights, Steps* steps,
           Meter& meter) {
  const TripleProblem& problem = state.problem();
  const std::size_t surplus = problem.option_count() - problem.size();
  const int rest = static_cast<int>(std::clamp(problem.option_count() / options_per_idle_pass,
                                               least_idle_passes, most_idle_passes));
  bool is_worth_testing = false;
  for (int idle = 0; idle < schedule.patience; idle += passes_per_test) {
    for (int pass = 0; pass < passes_per_test; ++pass) weights.pass(schedule.pace, meter);
    meter.add_nodes(passes_per_test);
    const std::size_t before = state.kills();
    is_worth_testing = is_worth_testing || weights.may_kill(meter);
    if (is_worth_testing && !kill_heavy_options(state, weights.values(), steps, meter))
      return Ending::contradiction;
    if (surplus - state.kills() <= surplus / surplus_per_survivor) return Ending::done;
    if (state.kills() != before) weights.follow(state);
    if (state.kills() - before > surplus / surplus_per_useful_kill) idle = 0;
    if (idle >= rest && weights.imbalance() < balanced) return Ending::done;
  }
  return Ending::unsettled;
}

}  // namespace

bool weigh(TripleState& state, std::vector<double>& weights, Steps* steps, Meter& meter) {
  if (!state.problem().is_sparse()) return true;
  meter.enter("weighing");
  meter.require(Sinkhorn::bytes_for(state.problem()), "weighing the items");
  for (const Schedule& schedule : schedules) {
    if (state.problem().option_count() < schedule.worth_above) break;
    Sinkhorn proposal(state);
    const Ending ending = run(schedule, state, proposal, steps, meter);
    if (ending == Ending::contradiction) return false;
    weights.assign(proposal.values().begin(), proposal.values().end());
    if (ending == Ending::done) break;
  }
  return true;
}

}  // namespace setpiece::cover

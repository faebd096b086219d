#include "cover/strategy/solver.hpp"

#include <utility>
#include "cover/strategy/strategy.hpp"
#include "cover/strategy/triple_strategy.hpp"
#include "cover/strategy/tuning.hpp"

namespace setpiece::cover {
namespace {

template <class TopStrategy>
Answer solve_with(const typename TopStrategy::Part& problem, const Goal& goal,
                  Techniques techniques, Meter& meter, std::vector<Option> cases = {no_option}) {
  const double cache_bytes = tuning::cache_share_of_memory * meter.memory();
  const Meter::Reservation reserved(meter, cache_bytes + problem.bytes(), "this problem");
  ComponentCache cache(cache_bytes);
  const Context context = {goal, techniques, meter, cache};
  return AndOrSearch<TopStrategy>(problem, Verdict{.cases = std::move(cases)}, context,
                                  TopStrategy(context))
      .finish();
}

}  // namespace

Answer solve(const ExactCover& problem, const Goal& goal, Techniques techniques, Meter& meter) {
  return solve_with<Strategy>(problem, goal, techniques, meter);
}

Answer solve_in_cases(const ExactCover& part, std::vector<Option> cases, const Goal& goal,
                      Techniques techniques, Meter& meter) {
  return solve_with<Strategy>(part, goal, techniques, meter, std::move(cases));
}

Answer solve(const TripleProblem& problem, const Goal& goal, Techniques techniques, Meter& meter) {
  return solve_with<TripleStrategy>(problem, goal, techniques, meter);
}

}  // namespace setpiece::cover

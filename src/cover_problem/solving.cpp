#include <algorithm>
#include <memory>
#include <utility>

#include "cover/odds/samples.hpp"
#include "cover/strategy/solutions.hpp"
#include "cover/strategy/solver.hpp"
#include "cover_problem/algorithm_x.hpp"
#include "cover_problem/matchings.hpp"
#include "cover_problem/reduction.hpp"

namespace setpiece {
namespace cover_problem {
namespace {

std::optional<CoverSolution> in_order(std::optional<cover::Solution> solution) {
  if (solution) std::ranges::sort(*solution);
  return solution;
}

class EngineCovers {
 public:
  EngineCovers(const CoverProblem& problem, Meter& meter)
      : reduced_(std::make_shared<const cover::ExactCover>(reduce(problem, meter))),
        solutions_(*reduced_, meter) {}

  std::optional<CoverSolution> next(Meter& meter) { return in_order(solutions_.next(meter)); }

 private:
  std::shared_ptr<const cover::ExactCover> reduced_;
  cover::Solutions solutions_;
};

// The search is set up in the first call, under that call's meter.
template <class Search>
Cursor<CoverSolution> cursor_over(const CoverProblem& problem, const Options& options) {
  return metered_cursor<CoverSolution>(options,
                                       [waiting = std::make_shared<const CoverProblem>(problem),
                                        search = std::optional<Search>()](Meter& meter) mutable {
                                         if (!search) search.emplace(*waiting, meter);
                                         waiting.reset();
                                         return search->next(meter);
                                       });
}

Count count(const CoverProblem& problem, std::optional<std::uint64_t> limit,
            const Options& options) {
  Meter meter(options);
  if (options.method == Method::automatic) {
    const cover::ExactCover reduced = reduce(problem, meter);
    std::optional<Count> matchings = limit ? std::nullopt : count_as_matchings(reduced, meter);
    return matchings ? std::move(*matchings) : count_solutions(reduced, limit, meter);
  }
  AlgorithmX search(problem, meter);
  std::uint64_t found = 0;
  while (found != limit && search.next(meter)) ++found;
  return found;
}

}  // namespace
}  // namespace cover_problem

Count count_covers(const CoverProblem& problem, const Options& options) {
  return cover_problem::count(problem, std::nullopt, options);
}

Count count_covers_up_to(const CoverProblem& problem, std::uint64_t limit, const Options& options) {
  return limit == 0 ? 0 : std::min<Count>(cover_problem::count(problem, limit, options), limit);
}

std::optional<CoverSolution> find_cover(const CoverProblem& problem, const Options& options) {
  Meter meter(options);
  if (options.method != Method::automatic)
    return cover_problem::AlgorithmX(problem, meter).next(meter);
  return cover_problem::in_order(find_solution(cover_problem::reduce(problem, meter), meter));
}

Cursor<CoverSolution> list_covers(const CoverProblem& problem, const Options& options) {
  return options.method == Method::automatic
             ? cover_problem::cursor_over<cover_problem::EngineCovers>(problem, options)
             : cover_problem::cursor_over<cover_problem::AlgorithmX>(problem, options);
}

Cursor<CoverSolution> sample_covers(const CoverProblem& problem, std::uint64_t count,
                                    std::uint64_t seed, const Options& options) {
  return metered_cursor<CoverSolution>(
      options, [=, problem = std::make_shared<const CoverProblem>(problem),
                samples = std::optional<cover::Samples>()](Meter& meter) mutable {
        if (!samples)
          samples.emplace(circuit_of(cover_problem::reduce(*problem, meter), meter),
                          problem->option_count(), count, seed);
        return cover_problem::in_order(samples->next(meter));
      });
}

}  // namespace setpiece

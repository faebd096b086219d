#pragma once

#include "cover/model/attempt.hpp"
#include "cover/model/triple_problem.hpp"
#include "cover/strategy/techniques.hpp"

namespace setpiece::cover {

/// The number of solutions, or the goal's cap if that is less, with whatever else the goal wants.
/// For a proof, the problem must have labels.
Answer solve(const ExactCover& problem, const Goal& goal, Techniques techniques, Meter& meter);
Answer solve(const TripleProblem& problem, const Goal& goal, Techniques techniques, Meter& meter);

/// The same for a part, by first taking these cases, as a Verdict has them.
Answer solve_in_cases(const ExactCover& part, std::vector<Option> cases, const Goal& goal,
                      Techniques techniques, Meter& meter);

template <class AnyProblem>
Count count_solutions(const AnyProblem& problem, std::optional<std::uint64_t> cap, Meter& meter,
                      Techniques techniques = {}) {
  return solve(problem, {.cap = cap}, techniques, meter).count;
}

template <class AnyProblem>
std::optional<Solution> find_solution(const AnyProblem& problem, Meter& meter,
                                      Techniques techniques = {}) {
  Answer answer = solve(problem, {.cap = 1, .wants_witness = true}, techniques, meter);
  return answer.count == 0 ? std::nullopt : std::optional(std::move(answer.witness));
}

}  // namespace setpiece::cover

#include <algorithm>
#include <set>

#include "contest/causes.hpp"
#include "setpiece/contest.hpp"

namespace setpiece::contest {
namespace {

// For each mistake, a random case that it gets wrong.
std::vector<NamedInput> counterexamples(const JudgeProblem& problem, Random& random, int percent) {
  const int most_tries = percent == 0 ? 500 : 20;
  std::vector<NamedInput> inputs;
  std::set<std::string_view> names;
  for (const Mistake& mistake : problem.mistakes) {
    if (!names.insert(mistake.name).second) continue;
    for (int tries = 0; tries < most_tries; ++tries) {
      const Case input = valid_case(problem, random, percent);
      if (explains(problem, mistake, {input}, problem.answer(input, 0, {}))) continue;
      inputs.push_back(
          {"against-" + std::string(mistake.name) + (percent == 0 ? "-small" : "-large"), {input}});
      break;
    }
  }
  return inputs;
}

std::vector<NamedInput> inputs_of_many_cases(const JudgeProblem& problem, Random& random) {
  constexpr int many = 100;
  std::vector<NamedInput> inputs = {{"against-state-kept-between-cases", {}}, {"many-cases", {}}};
  // Large before small, so that anything left over from one case spoils the next.
  for (int percent = 100; percent >= 0; percent -= 10)
    inputs[0].cases.push_back(valid_case(problem, random, percent));
  for (int index = 0; index < many; ++index)
    inputs[1].cases.push_back(valid_case(problem, random, random.below(101)));
  return inputs;
}

}  // namespace

std::vector<NamedInput> planned_inputs(const JudgeProblem& problem, std::uint64_t seed) {
  Random random(seed);
  std::vector<NamedInput> planned;
  std::set<std::string> texts;
  const auto add = [&](std::vector<NamedInput> inputs) {
    for (NamedInput& input : inputs) {
      if (std::ranges::all_of(input.cases, std::cref(problem.keeps_promise)) &&
          texts.insert(write_cases(problem, input.cases)).second)
        planned.push_back(std::move(input));
    }
  };
  add(problem.edge_cases(random));
  for (const int percent : {0, 100}) add(counterexamples(problem, random, percent));
  if (problem.framing != Framing::one_case) add(inputs_of_many_cases(problem, random));
  return planned;
}

Trial random_trial(std::string_view problem_name, std::uint64_t seed, std::uint64_t index) {
  const JudgeProblem& problem = problem_named(problem_name);
  Random random(seed, index);
  std::vector<Case> cases;
  for (int left = problem.framing == Framing::one_case ? 1 : 1 + random.below(4); left > 0;
       --left) {
    cases.push_back(valid_case(problem, random, 10 + 10 * static_cast<int>(index % 10)));
  }
  return {"random-" + std::to_string(index + 1), write_cases(problem, cases)};
}

}  // namespace setpiece::contest

#include <algorithm>
#include <array>

#include "contest/problem.hpp"
#include "setpiece/contest.hpp"
#include "setpiece/write.hpp"

namespace setpiece::contest {
namespace {

Tokens numbers_in(const Problem& problem, std::string_view output) {
  return problem.numbers_in == nullptr ? tokens_of(output) : problem.numbers_in(tokens_of(output));
}

bool explains(const Problem& problem, const Mistake& mistake, const std::vector<Case>& cases,
              std::string_view output) {
  const auto answer_to = [&](const Case& input) { return std::to_string(mistake.answer(input)); };
  return std::ranges::equal(numbers_in(problem, output), cases, {}, {}, answer_to);
}

// A random case that the mistake gets wrong.
std::optional<Case> expose(const Problem& problem, const Mistake& mistake, Random& random,
                           int percent) {
  for (int tries = 0; tries < 500; ++tries) {
    Case input = problem.random_case(random, percent);
    if (!explains(problem, mistake, {input}, problem.answer(input, 0, {}))) return input;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Trial> planned_trials(std::string_view problem_name, std::uint64_t seed) {
  const Problem problem = problem_named(problem_name);
  Random random(seed);
  std::vector<Trial> trials;
  const auto add = [&](const std::string& label, const std::vector<Case>& cases) {
    trials.push_back({label, write_cases(problem, cases)});
  };
  for (const auto& [label, input] : problem.edge_cases(random)) add(label, {input});
  for (const auto& [percent, size] : {std::pair(0, "-small"), std::pair(100, "-large")}) {
    for (const Mistake& mistake : problem.mistakes) {
      if (const auto input = expose(problem, mistake, random, percent))
        add("against-" + mistake.name + size, {*input});
    }
  }
  if (problem.is_repeated) {
    // Large before small, so that anything left over from one case spoils the next.
    std::vector<Case> cases;
    for (int percent = 100; percent >= 0; percent -= 10)
      cases.push_back(problem.random_case(random, percent));
    add("against-state-kept-between-cases", cases);
  }
  return trials;
}

Trial random_trial(std::string_view problem_name, std::uint64_t seed, std::uint64_t index) {
  const Problem problem = problem_named(problem_name);
  Random random(seed, index);
  std::vector<Case> cases;
  for (int left = problem.is_repeated ? 1 + random.below(4) : 1; left > 0; --left) {
    cases.push_back(problem.random_case(random, 10 + 10 * static_cast<int>(index % 10)));
  }
  return {"random-" + std::to_string(index + 1), write_cases(problem, cases)};
}

bool same_answer(std::string_view problem_name, std::string_view expected, std::string_view got) {
  const Problem problem = problem_named(problem_name);
  std::array<Tokens, 2> outputs = {tokens_of(expected), tokens_of(got)};
  if (problem.standardise != nullptr) std::ranges::for_each(outputs, problem.standardise);
  return outputs[0] == outputs[1];
}

std::optional<std::string> likely_cause(std::string_view problem_name,
                                        std::span<const Observation> seen) {
  const Problem problem = problem_named(problem_name);
  const auto has_wrong_numbers = [&](const Observation& run) {
    return numbers_in(problem, run.output) !=
           numbers_in(problem, judge(problem_name, source_of(run.input)));
  };
  if (std::ranges::none_of(seen, has_wrong_numbers)) return std::nullopt;
  for (const Mistake& mistake : problem.mistakes) {
    const auto fits = [&](const Observation& run) {
      return explains(problem, mistake, read_cases(problem, run.input), run.output);
    };
    if (std::ranges::all_of(seen, fits)) return mistake.description;
  }
  return std::nullopt;
}

std::string draw_solution(std::string_view problem_name, std::string_view input) {
  const Problem problem = problem_named(problem_name);
  std::string drawings;
  for (const Case& each : read_cases(problem, input)) {
    if (problem.piece) {
      const Size size = each.pieces ? Size::exactly(*each.pieces) : Size::best();
      const auto cells = list_placements(each.squares(), *problem.piece, size).next();
      drawings +=
          cells ? draw(each.squares(), *problem.piece, *cells) : "There is no such placement.\n";
    } else {
      const std::optional<Layout> layout = find_layout(each.pips());
      drawings += layout ? draw(each.pips(), *layout) : "There is no layout.\n";
    }
  }
  return drawings;
}

}  // namespace setpiece::contest

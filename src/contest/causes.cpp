#include "contest/causes.hpp"

#include <algorithm>

namespace setpiece::contest {
namespace {

// A lone number may turn up anywhere by chance, so it must come first or last.
bool holds_answer(const Tokens& expected, const Tokens& got) {
  if (expected.empty() || got.size() < expected.size()) return false;
  if (expected.size() == 1) return got.front() == expected[0] || got.back() == expected[0];
  auto wanted = expected.begin();
  for (const std::string_view token : got) {
    if (wanted != expected.end() && token == *wanted) ++wanted;
  }
  return wanted == expected.end();
}

bool has_debug_print(const JudgeProblem* problem, std::span<const Evidence> seen) {
  bool has_extra_text = false;
  for (const Evidence& run : seen) {
    const Tokens expected = tokens_of(run.expected);
    const Tokens got = tokens_of(run.output);
    if (expected == got || (problem != nullptr && problem->accepts(expected, got))) continue;
    if (!holds_answer(expected, got)) return false;
    has_extra_text = has_extra_text || got.size() > expected.size();
  }
  return has_extra_text;
}

// Taken for a case, the last line is an empty board, whose answer is 0 or 1.
bool answers_last_line(const JudgeProblem& problem, std::span<const Evidence> seen) {
  const auto has_one_answer_more = [](const Evidence& run) {
    Tokens got = tokens_of(run.output);
    if (got.empty() || (got.back() != "0" && got.back() != "1")) return false;
    got.pop_back();
    return got == tokens_of(run.expected);
  };
  return !problem.last_line.empty() && !seen.empty() &&
         std::ranges::all_of(seen, has_one_answer_more);
}

}  // namespace

bool explains(const JudgeProblem& problem, const Mistake& mistake, const std::vector<Case>& cases,
              std::string_view output) {
  const auto answer_to = [&](const Case& input) { return std::to_string(mistake.answer(input)); };
  return std::ranges::equal(problem.numbers_in(tokens_of(output)), cases, {}, {}, answer_to);
}

std::optional<std::string_view> cause_of(const JudgeProblem* problem,
                                         std::span<const Evidence> seen) {
  if (problem != nullptr && answers_last_line(*problem, seen)) {
    return "the last line answered as a case: it only ends the input, so print nothing for it";
  }
  if (has_debug_print(problem, seen)) {
    return "a debug print left in: the right answer is there, with other text round it";
  }
  if (problem == nullptr) return std::nullopt;
  const auto has_wrong_numbers = [&](const Evidence& run) {
    return problem->numbers_in(tokens_of(run.output)) !=
           problem->numbers_in(tokens_of(run.expected));
  };
  const auto wrong = std::ranges::find_if(seen, has_wrong_numbers);
  if (wrong == seen.end()) return std::nullopt;
  for (const Mistake& mistake : problem->mistakes) {
    const auto fits = [&](const Evidence& run) {
      return explains(*problem, mistake, read_cases(*problem, run.input), run.output);
    };
    if (fits(*wrong) && std::ranges::all_of(seen, fits)) return mistake.description;
  }
  return std::nullopt;
}

std::optional<std::string> constant_in(const JudgeProblem& problem,
                                       std::span<const Evidence> seen) {
  std::optional<std::string> constant;
  for (const Evidence& run : seen) {
    const Tokens numbers = problem.numbers_in(tokens_of(run.output));
    if (numbers.size() != problem.numbers_in(tokens_of(run.expected)).size()) return std::nullopt;
    for (const std::string_view number : numbers) {
      if (!constant) constant = number;
      if (number != *constant || number.find_first_not_of("-0123456789") != std::string_view::npos)
        return std::nullopt;
    }
  }
  return constant;
}

std::optional<std::string> cause_in_words(const JudgeProblem* problem,
                                          std::span<const Evidence> seen, Language language) {
  const std::optional<std::string_view> model = cause_of(problem, seen);
  const std::optional<std::string> constant =
      problem == nullptr ? std::nullopt : constant_in(*problem, seen);
  const auto has_another_answer = [&](const Evidence& run) {
    return run.expected != seen.front().expected;
  };
  if (!constant || std::ranges::none_of(seen, has_another_answer))
    return model ? std::optional(translate(language, *model)) : std::nullopt;
  // Countless mistakes give a constant, so a model that fits is weak evidence.
  constexpr std::string_view always =
      "the answer is {} on every input tried, which many mistakes can bring about, such as a wrong "
      "base case or loop bound";
  constexpr std::string_view possibility = ". One possibility is {}";
  return translate(language, always, {*constant}) +
         (model ? translate(language, possibility, {translate(language, *model)}) : "");
}

}  // namespace setpiece::contest

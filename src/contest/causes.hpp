#pragma once

#include <span>

#include "contest/problem.hpp"

namespace setpiece::contest {

/// An input, its right answer, and what a submission printed.
struct Evidence {
  std::string input;
  std::string expected;
  std::string output;
};

/// Whether the mistake gives this output.
bool explains(const JudgeProblem& problem, const Mistake& mistake, const std::vector<Case>& cases,
              std::string_view output);

/// A mistake that gives all these outputs. With no problem, only a debug print can be told.
std::optional<std::string_view> cause_of(const JudgeProblem* problem,
                                         std::span<const Evidence> seen);

/// The number that these outputs give for every case, if they give only one.
std::optional<std::string> constant_in(const JudgeProblem& problem, std::span<const Evidence> seen);

/// What cause_of() finds, unless the outputs are constant where the right answers are not.
std::optional<std::string> cause_in_words(const JudgeProblem* problem,
                                          std::span<const Evidence> seen, Language language);

}  // namespace setpiece::contest

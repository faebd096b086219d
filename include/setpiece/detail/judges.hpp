#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "setpiece/stress.hpp"

namespace setpiece::contest {

constexpr std::string_view name_of(Verdict value) {
  switch (value) {
    case Verdict::ok: return "ok";
    case Verdict::wrong_answer: return "wrong-answer";
    case Verdict::crash: return "crash";
    case Verdict::timeout: return "timeout";
    case Verdict::flood: return "flood";
    case Verdict::memory: return "memory";
  }
  return {};
}

}  // namespace setpiece::contest

// What a judge allows a submission. An unknown problem throws InputError.
namespace setpiece::detail {

/// Languages that a judge treats alike.
enum class Runtime : std::uint8_t { native, jvm, dotnet, python, pypy, node };

/// A limit is absent where the judge publishes none.
struct JudgeLimits {
  std::string_view judge;
  std::optional<int> stated_seconds;  ///< before the allowance for the language
  std::optional<int> seconds;
  std::optional<int> mebibytes;
};

JudgeLimits judge_limits(std::string_view problem_name, Runtime runtime);

/// contest::problem_names(), for each puzzle.
std::vector<std::string> piece_problem_names();
std::vector<std::string> domino_problem_names();

/// A sentence on what usually cures a timeout.
std::string cure_for_timeout(std::string_view problem_name, Language language);

}  // namespace setpiece::detail

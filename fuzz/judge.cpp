// The first byte picks a problem. What is strictly valid is read leniently too, and is already
// tidy.
#include <algorithm>

#include "fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace setpiece;
  static const std::vector<std::string> problems = contest::problem_names();
  if (input.empty()) return;
  const std::string& problem =
      problems[static_cast<unsigned char>(input.front()) % problems.size()];
  input.remove_prefix(1);
  bool is_valid = false;
  try {
    contest::validate(problem, in_chunks(input, 5));
    is_valid = true;
    require(contest::tidy(problem, input) == input);
  } catch (const ParseError&) {
    require(!is_valid);
  }
  // Four digits can ask for a board of many megabytes, which would only slow the fuzzer.
  const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
  const bool may_be_huge = !std::ranges::search_n(input, 4, true, {}, is_digit).empty();
  if (may_be_huge && problem != "boj1553" && problem != "uva211") return;
  try {
    const Limits brief = {.time = std::chrono::milliseconds(5), .memory = 1U << 24U};
    contest::judge(problem, in_chunks(input, 2), {.limits = brief});
  } catch (const ParseError&) {
    require(!is_valid);
  } catch (const LimitReached&) {
    return;
  }
}

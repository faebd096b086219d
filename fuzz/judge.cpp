// The first byte picks a problem. What is strictly valid is read leniently too, and is already
// tidy.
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
  try {
    const Limits brief = {.time = std::chrono::milliseconds(5), .memory = 1U << 24U};
    contest::judge(problem, in_chunks(input, 2), {.limits = brief});
  } catch (const ParseError&) {
    require(!is_valid);
  } catch (const LimitReached&) {
    return;
  }
}

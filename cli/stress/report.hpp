#pragma once

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <vector>

#include "stress/program.hpp"

namespace setpiece::cli {

struct Reproduction {
  std::string command;
  bool needs_input_saved = false;  ///< as input.txt
};

struct StressReport {
  const Request& request;
  const Program& submission;
  Language language = Language::english;
  contest::StressResult result = {};
  std::vector<Reproduction> reproductions = {};  ///< one for each failure
  double slowest_seconds = 0;
  std::int64_t peak_kib = 0;

  /// fmt::format, with the pattern for the report's language.
  template <class... Values>
  [[nodiscard]] std::string say(std::string_view english, std::string_view korean,
                                const Values&... values) const {
    return fmt::vformat(language == Language::korean ? korean : english,
                        fmt::make_format_args(values...));
  }
};

/// Sentences on the limit that the failure met, and on what to try.
std::vector<std::string> hints_for(const contest::Failure& failure, const StressReport& report);

std::string in_words(const StressReport& report);
std::string in_json(const StressReport& report);

}  // namespace setpiece::cli

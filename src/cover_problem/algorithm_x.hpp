#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cover_problem/table.hpp"
#include "support/meter.hpp"

namespace setpiece::cover_problem {

/// The textbook search, which shares no code with the engine. It takes the first live option of the
/// item with the fewest to spare, and later goes on without that option. Copyable.
class AlgorithmX {
 public:
  AlgorithmX(const CoverProblem& problem, Meter& meter);

  std::optional<CoverSolution> next(Meter& meter);

 private:
  struct Holder {
    std::uint32_t option;
    std::uint32_t colour;
  };
  struct Choice {
    std::uint32_t option;
    std::size_t hidden_before;
  };

  [[nodiscard]] std::int64_t spare_options(std::uint32_t item) const;
  [[nodiscard]] std::optional<std::uint32_t> tightest_item() const;
  [[nodiscard]] std::optional<std::uint32_t> first_live(std::optional<std::uint32_t> item) const;
  void take(std::uint32_t option, Meter& meter);
  void hide(std::uint32_t option);
  bool backtrack();

  Table table_;
  std::vector<std::vector<Holder>> holders_;
  std::vector<std::uint32_t> times_taken_;  // by item, leaving out coloured members
  std::vector<std::uint32_t> live_holders_;
  std::vector<bool> is_live_;
  std::vector<std::uint32_t> hidden_;
  std::vector<Choice> choices_;
  bool has_started_ = false;
};

}  // namespace setpiece::cover_problem

#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "cover/model/journal.hpp"
#include "cover/model/triple_problem.hpp"

namespace setpiece::cover {

/// As Parts, for triples.
struct TripleParts {
  std::vector<TripleProblem> largest_first;

  [[nodiscard]] bool empty() const { return largest_first.empty(); }
  TripleProblem take(Meter& /*meter*/) {
    TripleProblem part = std::move(largest_first.back());
    largest_first.pop_back();
    return part;
  }
};

/// The open items and options as parts that share no item, smallest first. Returns nothing if some
/// part has more items of one kind than another, and so no solution. Nearly linear time.
std::optional<TripleParts> split(const TripleState& state, Meter& meter, Steps* steps = nullptr);

}  // namespace setpiece::cover

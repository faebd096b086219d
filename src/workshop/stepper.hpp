#pragma once

#include <deque>

#include "workshop/rules.hpp"

namespace setpiece::workshop {

/// Applies the rules one finding at a time, easiest first.
///
/// The rules of sets and chains examine the whole board, which is too slow to do for each step on a
/// large one. There one pass collects many findings, which are given out one at a time
/// whenever no local rule applies.
class Stepper {
 public:
  explicit Stepper(const DominoBoard& board);

  [[nodiscard]] Workspace& workspace() { return workspace_; }
  [[nodiscard]] const Workspace& workspace() const { return workspace_; }

  /// Returns the rule whose finding is now in the workspace, or null if none applies.
  const Rule* step(Meter& meter);

 private:
  bool apply(const Rule& rule, Meter& meter);
  bool apply_in_bulk(const Rule& rule, Meter& meter);
  bool take_collected();

  Workspace workspace_;
  const Rule* collected_rule_ = nullptr;
  std::deque<Finding> collected_;
};

}  // namespace setpiece::workshop

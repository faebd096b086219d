#pragma once

#include <cstdint>
#include <vector>

#include "cover/model/state.hpp"
#include "support/random.hpp"

namespace setpiece::cover {

/// The heuristics of a search with restarts, and all that it remembers from run to run. Nothing
/// here bears on which solutions there are.
class Guide {
 public:
  /// For the problem of a viable state.
  Guide(const State& root, Meter& meter);

  /// The open option to try next: the likeliest, of the needed item that has the fewest choices for
  /// its failures. The state must have an open option.
  Option next_option(const State& state, Meter& meter);
  /// After a step on an open option has failed.
  void note_failure(const State& state);
  /// At a viable node where the search may go no deeper.
  void note_depth(const State& state, Meter& meter);
  void end_run(Meter& meter);

 private:
  float promise_of(Option option, const State& state);

  Random random_{1};
  // Of each item:
  std::vector<float> distance_;  // from where the search starts, as a factor a little above 1
  std::vector<float> failures_;  // 1, and those that it has had lately
  std::vector<float> ease_;      // distance / failures
  std::vector<float> urgency_;   // in bits: grows while runs end with the item still needed
  float usual_odds_ = 0;         // in bits, against an option being the one that holds an item

  std::vector<std::int32_t> needs_at_deepest_;  // of this run
  std::uint32_t fewest_needed_ = UINT32_MAX;
};

}  // namespace setpiece::cover

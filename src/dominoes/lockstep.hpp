#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "setpiece/board.hpp"
#include "support/meter.hpp"
#include "support/vectors.hpp"

namespace setpiece::dominoes {

struct LockstepCounts {
  std::vector<std::uint64_t> layouts;
  /// Boards that were counted one at a time: where vectors are too narrow, or a group had too many
  /// branches.
  std::size_t counted_singly = 0;
};

/// What count_on_bitboard gives for each board, but sooner: a breadth-first search of many boards
/// at once, with a branch in each SIMD lane.
LockstepCounts count_in_lockstep(std::span<const DominoBoard* const> boards, Meter& meter,
                                 Target target = widest_target(Target::avx2));

}  // namespace setpiece::dominoes

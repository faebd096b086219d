#pragma once

#include <cstdint>
#include <optional>

#include "setpiece/board.hpp"
#include "setpiece/count.hpp"
#include "support/meter.hpp"
#include "support/vectors.hpp"

namespace setpiece::pieces {

/// Counts the placements of that many queens, if that is one for each row or each column of a board
/// that suits the vector search: small, mostly free and with no walls among its cells.
///
/// It breaks symmetry on the *frame*, the queens on the four edges, which are placed first. Of the
/// frames that the board's symmetries map to one another, only one is searched. What a frame leaves
/// is a Window.
std::optional<Count> count_by_frames(const PieceBoard& board, std::uint64_t queens, Meter& meter,
                                     Target target = widest_target());

}  // namespace setpiece::pieces

#pragma once

#include <optional>

#include "setpiece/board.hpp"
#include "support/counts_by_size.hpp"

namespace setpiece::pieces {

/// The counts of every size, on a long, thin board with no walls. It is a transfer matrix along the
/// board, so its time is linear in the length.
std::optional<CountsBySize> count_on_strip(const PieceBoard& board, Meter& meter);

}  // namespace setpiece::pieces

#pragma once

#include <optional>

#include "setpiece/pieces.hpp"
#include "support/meter.hpp"

namespace setpiece::pieces {

/// The explicit solution of the n-queens problem: a queen on each line of the shorter side, if
/// every cell is free and the board has room for that.
std::optional<Placement> construct_queens(const PieceBoard& board, Meter& meter);

}  // namespace setpiece::pieces

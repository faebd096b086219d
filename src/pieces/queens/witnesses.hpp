#pragma once

#include <optional>

#include "setpiece/pieces.hpp"
#include "support/meter.hpp"

namespace setpiece::pieces {

/// Shows that no cell of a full board is forced, by moving a best placement through every cell in
/// turn. Gives nothing where that gets stuck, as on the smallest boards.
std::optional<ForcedCells> find_no_forced_queens(const PieceBoard& board, Meter& meter);

}  // namespace setpiece::pieces

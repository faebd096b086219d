#pragma once

#include <optional>

#include "setpiece/pieces.hpp"
#include "support/meter.hpp"

// The most pieces, and the forced cells, where every cell of a rectangle is free.
namespace setpiece::pieces {

/// The side is no greater than the length.
Count most_bishops_on(const Count& side, const Count& length, Meter& meter);
Count most_rooks_on(const Count& side, const Count& length, Meter& meter);
Count most_queens_on(const Count& side, const Count& length, Meter& meter);
Count most_kings_on(const Count& side, const Count& length, Meter& meter);
Count most_knights_on(const Count& side, const Count& length, Meter& meter);

/// Each gives nothing for another board.
std::optional<ForcedCells> forced_full_rooks(const PieceBoard& board, Meter& meter);
std::optional<ForcedCells> forced_full_kings(const PieceBoard& board, Meter& meter);

}  // namespace setpiece::pieces

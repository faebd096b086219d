#pragma once

#include <optional>

#include "setpiece/pieces.hpp"
#include "support/counts_by_size.hpp"

// Formulas and recurrences for a board whose cells are all free: a square for bishops, whose
// colours are then Ferrers boards, and any rectangle for rooks. Each gives nothing for another
// board.
namespace setpiece::pieces {

std::optional<Count> count_full_bishops(const PieceBoard& board, Size size, Meter& meter);
std::optional<Count> count_full_rooks(const PieceBoard& board, Size size, Meter& meter);

/// The counts for 0, 1, ... pieces, up to the maximum.
std::optional<CountsBySize> count_full_bishops_by_size(const PieceBoard& board, Meter& meter);
std::optional<CountsBySize> count_full_rooks_by_size(const PieceBoard& board, Meter& meter);

}  // namespace setpiece::pieces

#pragma once

#include <optional>

#include "setpiece/pieces.hpp"
#include "support/meter.hpp"

// A knight attacks only the other colour, so the leaps between free cells make a bipartite graph.
// Its maximum independent set is the complement of a minimum vertex cover, which is as large as a
// maximum matching (König's theorem).
namespace setpiece::pieces {

std::int64_t most_knights(const PieceBoard& board, Piece piece, Meter& meter);
/// Any board has one. The lines that prove it best are the matched leaps, and a leap from each
/// unmatched cell.
std::optional<Placement> best_knights(const PieceBoard& board, Meter& meter);
ForcedCells forced_knights(const PieceBoard& board, Piece piece, Meter& meter);
/// The board with a hole for each cell that is in no best placement, which leaves smaller
/// components.
std::optional<PieceBoard> narrowed_for_knights(const PieceBoard& board, Meter& meter);

}  // namespace setpiece::pieces

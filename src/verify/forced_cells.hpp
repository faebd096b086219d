#pragma once

#include "setpiece/pieces.hpp"
#include "support/meter.hpp"

namespace setpiece::verify {

/// The free cells that are in every best placement and in none, worked out from one placement whose
/// cover has been checked.
ForcedCells forced_cells_from(const PieceBoard& board, const Placement& best, Meter& meter);

}  // namespace setpiece::verify

#pragma once

#include "matching/counting/plan.hpp"

// Dynamic programming over the left vertices in order, each of which takes one unused neighbour or
// none. Right vertices with the same neighbours ahead are interchangeable, so a state has only how
// many are used of each such class. Nested neighbourhoods make a single class, and this is then the
// recurrence for the rook numbers of a Ferrers board.
namespace setpiece::matching {

CountsBySize count_by_classes(const Graph& graph, Sizes sizes, Meter& meter);
Forecast forecast_classes(const Graph& graph, Sizes sizes);

}  // namespace setpiece::matching

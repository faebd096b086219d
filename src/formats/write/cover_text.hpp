#pragma once

#include "setpiece/board.hpp"
#include "setpiece/sink.hpp"

// A domino board as an exact cover, in the formats that other solvers read. Items are numbered from
// 0: the pip cells in row order, and then the dominoes.
namespace setpiece::formats {

void write_dlx(Sink& sink, const DominoBoard& board);
/// Throws InputError where it would be too long.
void write_cnf(Sink& sink, const DominoBoard& board);

}  // namespace setpiece::formats

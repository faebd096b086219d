#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "setpiece/pieces.hpp"
#include "support/counts_by_size.hpp"
#include "support/meter.hpp"

namespace setpiece::pieces {

/// Gives the next placement of a list. Copyable.
using Lister = std::function<std::optional<std::vector<Cell>>(Meter&)>;

/// A method that suits one piece on some boards. It gives nothing for the others, and by default
/// for all.
template <class Result, class... Arguments>
struct Shortcut {
  std::optional<Result> (*method)(const PieceBoard&, Arguments..., Meter&) = nullptr;

  std::optional<Result> operator()(const PieceBoard& board, Arguments... arguments,
                                   Meter& meter) const {
    return method == nullptr ? std::nullopt : method(board, arguments..., meter);
  }
};

/// What the general methods try before their own work.
struct Shortcuts {
  /// A best placement with its vertex cover, in polynomial time.
  Shortcut<Placement> best = {};
  /// The board without cells that are in no best placement.
  Shortcut<PieceBoard> narrowed = {};
  Shortcut<ForcedCells> forced = {};
  Shortcut<Count, Size> count = {};
  /// For a number of pieces that is known to be below the maximum.
  Shortcut<Count, std::uint64_t> count_below_maximum = {};
  Shortcut<CountsBySize> count_by_size = {};
};

/// One piece's row in the table of solvers. Each function serves one call of pieces.hpp.
struct Solver {
  Piece piece;
  Count (*max_on_rectangle)(const Count& side, const Count& length, Meter&);
  std::int64_t (*max)(const PieceBoard&, Piece, Meter&);
  Placement (*best)(const PieceBoard&, Piece, Meter&);
  ForcedCells (*forced)(const PieceBoard&, Piece, Meter&);
  Count (*count)(const PieceBoard&, Piece, Size, Meter&);
  CountsBySize (*count_by_size)(const PieceBoard&, Piece, Meter&);
  Lister (*list)(const PieceBoard&, Piece, Size, Meter&);
  Shortcuts shortcuts;
};

/// Throws InputError for a value that names no piece.
const Solver& solver_of(Piece piece);

/// The count of that size, from those of every size.
Count count_in(const CountsBySize& counts, Size size);

/// Bishops and rooks stand on two lines each, so their placements are bipartite matchings.
namespace two_lines {

std::int64_t max(const PieceBoard& board, Piece piece, Meter& meter);
Placement best(const PieceBoard& board, Piece piece, Meter& meter);
ForcedCells forced(const PieceBoard& board, Piece piece, Meter& meter);
Count count(const PieceBoard& board, Piece piece, Size size, Meter& meter);
CountsBySize count_by_size(const PieceBoard& board, Piece piece, Meter& meter);
Lister list(const PieceBoard& board, Piece piece, Size size, Meter& meter);

}  // namespace two_lines

/// Queens, kings and knights stand on more, so theirs are set packings: independent sets in the
/// graph of attacks.
namespace many_lines {

std::int64_t max(const PieceBoard& board, Piece piece, Meter& meter);
Placement best(const PieceBoard& board, Piece piece, Meter& meter);
ForcedCells forced(const PieceBoard& board, Piece piece, Meter& meter);
Count count(const PieceBoard& board, Piece piece, Size size, Meter& meter);
CountsBySize count_by_size(const PieceBoard& board, Piece piece, Meter& meter);
Lister list(const PieceBoard& board, Piece piece, Size size, Meter& meter);

}  // namespace many_lines

}  // namespace setpiece::pieces

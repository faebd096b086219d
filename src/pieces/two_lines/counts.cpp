#include <utility>

#include "matching/counting/counting.hpp"
#include "pieces/solver.hpp"
#include "pieces/two_lines/board_graph.hpp"

namespace setpiece::pieces::two_lines {
namespace {

BoardGraph whole_graph(const PieceBoard& board, Piece piece, Meter& meter) {
  return board_graph(Lattice(board, piece, meter), std::nullopt, meter);
}

}  // namespace

Count count(const PieceBoard& board, Piece piece, Size size, Meter& meter) {
  if (auto count = solver_of(piece).shortcuts.count(board, size, meter)) return std::move(*count);
  const BoardGraph lines = whole_graph(board, piece, meter);
  const Meter::Reservation reserved(meter, 2 * lines.bytes, "counting this board");
  if (size.kind == Size::Kind::any) return count_all_matchings(lines.graph, meter);
  if (size.kind == Size::Kind::exactly)
    return count_matchings_of_size(lines.graph, size.pieces, meter);
  return count_maximum_matchings(lines.graph, meter);
}

CountsBySize count_by_size(const PieceBoard& board, Piece piece, Meter& meter) {
  if (auto counts = solver_of(piece).shortcuts.count_by_size(board, meter))
    return std::move(*counts);
  const BoardGraph lines = whole_graph(board, piece, meter);
  const Meter::Reservation reserved(meter, lines.bytes, "counting this board");
  return count_matchings_by_size(lines.graph, meter);
}

}  // namespace setpiece::pieces::two_lines

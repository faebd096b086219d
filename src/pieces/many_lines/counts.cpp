#include "cover/strategy/solver.hpp"
#include "packing/counting.hpp"
#include "pieces/many_lines/maximum.hpp"
#include "pieces/solver.hpp"

namespace setpiece::pieces::many_lines {
namespace {

Count count_best(const PieceBoard& board, Piece piece, Meter& meter) {
  const BestPlacements all = best_placements(board, piece, meter);
  if (auto count = solver_of(piece).shortcuts.count(board, Size::exactly(all.one.size()), meter))
    return std::move(*count);
  const Meter::Reservation reserved(meter, all.system.bytes(), "counting this board");
  if (!all.vertex_cover) return packing::count_largest(all.system.problem(), meter);
  return cover::count_solutions(as_exact_cover(all.system.problem(), *all.vertex_cover, meter),
                                std::nullopt, meter);
}

}  // namespace

Count count(const PieceBoard& board, Piece piece, Size size, Meter& meter) {
  const Shortcuts& shortcuts = solver_of(piece).shortcuts;
  if (auto count = shortcuts.count(board, size, meter)) return std::move(*count);
  if (size.kind == Size::Kind::best) return count_best(board, piece, meter);
  const LineSystem system(board, piece, meter);
  const Meter::Reservation reserved(meter, system.bytes(), "counting this board");
  if (size.kind == Size::Kind::any) return packing::count_all(system.problem(), meter);
  if (size.pieces <= 1) return size.pieces == 0 ? 1 : system.problem().option_count();
  if (!packing_of_size(system, size.pieces, meter)) return 0;
  if (!packing_of_size(system, size.pieces + 1, meter)) return count_best(board, piece, meter);
  if (auto count = shortcuts.count_below_maximum(board, size.pieces, meter))
    return std::move(*count);
  return packing::count_by_size(system.problem(), size.pieces, meter).back();
}

CountsBySize count_by_size(const PieceBoard& board, Piece piece, Meter& meter) {
  if (auto counts = solver_of(piece).shortcuts.count_by_size(board, meter))
    return std::move(*counts);
  const LineSystem system(board, piece, meter);
  const Meter::Reservation reserved(meter, system.bytes(), "counting this board");
  return packing::count_by_size(system.problem(), UINT64_MAX, meter);
}

}  // namespace setpiece::pieces::many_lines

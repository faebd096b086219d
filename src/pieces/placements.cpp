#include <utility>

#include "pieces/solver.hpp"
#include "pieces/textbook.hpp"

namespace setpiece {
namespace {

using pieces::solver_of;

CountsBySize count_by_textbook(const PieceBoard& board, Piece piece, Method method, Meter& meter) {
  return product_of(pieces::textbook_counts(board, piece, method, meter), UINT64_MAX, meter);
}

}  // namespace

std::int64_t max_pieces(const PieceBoard& board, Piece piece, const Options& options) {
  Meter meter(options);
  if (options.method == Method::automatic) return solver_of(piece).max(board, piece, meter);
  return std::ssize(pieces::textbook_best(board, piece, options.method, meter));
}

Count max_pieces_on_full_board(const Count& rows, const Count& columns, Piece piece,
                               const Options& options) {
  if (rows == 0 || columns == 0) throw InputError("a board has one row and one column at least");
  Meter meter(options);
  return solver_of(piece).max_on_rectangle(std::min(rows, columns), std::max(rows, columns), meter);
}

Placement best_placement(const PieceBoard& board, Piece piece, const Options& options) {
  Meter meter(options);
  if (options.method == Method::automatic) return solver_of(piece).best(board, piece, meter);
  std::vector<Cell> cells = pieces::textbook_best(board, piece, options.method, meter);
  // The textbook search finds no vertex cover. The fast method adds one, and its nodes are not
  // counted.
  const Options uncounted = {.limits = options.limits, .poll = options.poll};
  Meter other(uncounted, meter.elapsed());
  return {piece, std::move(cells), solver_of(piece).best(board, piece, other).cover};
}

ForcedCells forced_cells(const PieceBoard& board, Piece piece, const Options& options) {
  Meter meter(options);
  if (auto forced = solver_of(piece).shortcuts.forced(board, meter)) return std::move(*forced);
  return solver_of(piece).forced(board, piece, meter);
}

Count count_placements(const PieceBoard& board, Piece piece, Size size, const Options& options) {
  Meter meter(options);
  if (options.method == Method::automatic) return solver_of(piece).count(board, piece, size, meter);
  return pieces::count_in(count_by_textbook(board, piece, options.method, meter), size);
}

std::vector<Count> count_placements_by_size(const PieceBoard& board, Piece piece,
                                            const Options& options) {
  Meter meter(options);
  if (options.method == Method::automatic)
    return solver_of(piece).count_by_size(board, piece, meter);
  return count_by_textbook(board, piece, options.method, meter);
}

Cursor<std::vector<Cell>> list_placements(const PieceBoard& board, Piece piece, Size size,
                                          const Options& options) {
  if (options.method == Method::automatic) {
    return metered_cursor<std::vector<Cell>>(
        options, [board, piece, size, lister = pieces::Lister()](Meter& meter) mutable {
          if (!lister) lister = solver_of(piece).list(board, piece, size, meter);
          return lister(meter);
        });
  }
  if (size.kind == Size::Kind::best) size = Size::exactly(max_pieces(board, piece, options));
  return pieces::textbook_placements(
      board, piece, size.kind == Size::Kind::any ? std::nullopt : std::optional(size.pieces),
      options);
}

}  // namespace setpiece

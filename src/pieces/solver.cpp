#include "pieces/solver.hpp"

#include <algorithm>
#include <array>

#include "board/piece_table.hpp"
#include "pieces/knights.hpp"
#include "pieces/queens/construction.hpp"
#include "pieces/queens/counts.hpp"
#include "pieces/queens/row_choices.hpp"
#include "pieces/queens/witnesses.hpp"
#include "pieces/rectangles.hpp"
#include "pieces/two_lines/full_board.hpp"

namespace setpiece::pieces {
namespace {

constexpr Solver by_matching(Piece piece, decltype(Solver::max_on_rectangle) formula,
                             Shortcuts shortcuts) {
  using namespace two_lines;
  return {piece, formula, max, best, forced, count, count_by_size, list, shortcuts};
}

constexpr Solver by_packing(Piece piece, decltype(Solver::max_on_rectangle) formula,
                            Shortcuts shortcuts) {
  using namespace many_lines;
  return {piece, formula, max, best, forced, count, count_by_size, list, shortcuts};
}

constexpr std::array solvers = {
    by_matching(Piece::bishop, most_bishops_on,
                {.count = {count_full_bishops}, .count_by_size = {count_full_bishops_by_size}}),
    by_matching(Piece::rook, most_rooks_on,
                {.forced = {forced_full_rooks},
                 .count = {count_full_rooks},
                 .count_by_size = {count_full_rooks_by_size}}),
    by_packing(Piece::queen, most_queens_on,
               {.best = {construct_queens},
                .forced = {find_no_forced_queens},
                .count = {count_queens},
                .count_below_maximum = {count_by_row_choices},
                .count_by_size = {count_queens_by_size}}),
    by_packing(Piece::king, most_kings_on, {.forced = {forced_full_kings}}),
    Solver{Piece::knight, most_knights_on, most_knights, many_lines::best, forced_knights,
           many_lines::count, many_lines::count_by_size, many_lines::list,
           Shortcuts{.best = {best_knights}, .narrowed = {narrowed_for_knights}}},
};
static_assert(std::ranges::equal(solvers, piece_parts::table, {}, &Solver::piece,
                                 &PieceRules::piece),
              "each piece has a row here, in the order of the table of pieces");

}  // namespace

const Solver& solver_of(Piece piece) {
  return solvers[&rules_of(piece) - piece_parts::table.data()];
}

Count count_in(const CountsBySize& counts, Size size) {
  if (size.kind == Size::Kind::best) return counts.back();
  return size.kind == Size::Kind::any ? sum_of(counts) : count_at(counts, size.pieces);
}

}  // namespace setpiece::pieces

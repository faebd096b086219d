#include "dominoes/bitboard_tables.hpp"

#include <algorithm>
#include <span>

#include "board/domino_set.hpp"

namespace setpiece::dominoes {
namespace {

// Capped, since a word cannot shift by 64. A board that wide is one row, and has no `down` places.
unsigned width_of(const DominoBoard& board) { return std::min(board.columns(), 63); }

inline std::int64_t dominoes_with_a_place(const BitboardTables& tables, Places live) {
  std::int64_t found = 0;
#pragma omp simd reduction(+ : found)
  for (std::size_t domino = 0; domino < BitboardTables::dominoes; ++domino) {
    const Word places =
        (tables.across_of[domino] & live.across) | (tables.down_of[domino] & live.down);
    found += places != 0 ? 1 : 0;
  }
  return found;
}

// `cells` are those that are not holes.
inline void finish_tables(BitboardTables& tables, const DominoBoard& board, Word cells) {
  tables.domino_across[64] = tables.domino_down[64] = BitboardTables::no_domino;
  tables.across_of[BitboardTables::no_domino] = tables.down_of[BitboardTables::no_domino] = 0;
  tables.width = width_of(board);
  Word last_column = 0;
  for (int row = 1; row <= board.rows(); ++row) last_column |= bit(row * board.columns() - 1);
  const Places live = {cells & cells >> 1U & ~last_column,
                       board.rows() > 1 ? cells & cells >> tables.width : 0};
  // Most boards of shuffled pips have no place at all for some domino, and end here.
  const bool is_hopeless = 2 * dominoes_with_a_place(tables, live) != cells_in_set(board.order());
  tables.start = {is_hopeless ? Places{} : live, cells};
}

}  // namespace
}  // namespace setpiece::dominoes

#define SETPIECE_KERNEL_FILE "dominoes/tables_kernel.hpp"
#include "support/lanes/each_target.hpp"

namespace setpiece::dominoes {

void fill_tables_plainly(BitboardTables& tables, const DominoBoard& board) {
  const std::span<const int> ranks = board.ranks();
  const unsigned width = width_of(board);
  tables = {};
  Word cells = 0;
  for (std::size_t cell = 0; cell < ranks.size(); ++cell) {
    if (ranks[cell] == DominoBoard::hole) continue;
    cells |= bit(cell);
    const auto add_place = [&](std::size_t other, auto& domino_at, auto& places_of) {
      if (other >= ranks.size() || ranks[other] == DominoBoard::hole) return;
      domino_at[cell] = static_cast<std::uint8_t>(domino_id(ranks[cell], ranks[other]));
      places_of[domino_at[cell]] |= bit(cell);
    };
    add_place(cell + 1, tables.domino_across, tables.across_of);
    add_place(cell + width, tables.domino_down, tables.down_of);
  }
  finish_tables(tables, board, cells);
}

void fill_tables(BitboardTables& tables, const DominoBoard& board, Target target) {
  if (target == Target::plain && !plain::has_byte_shuffle)
    return fill_tables_plainly(tables, board);
  SETPIECE_FOR_TARGET(target, tables_kernel::fill)(tables, board);
}

}  // namespace setpiece::dominoes

#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "setpiece/board.hpp"
#include "support/bits.hpp"
#include "support/vectors.hpp"

// A board of up to 64 cells as words. Bit i of a word is cell i in row order:
//
//     0 1 2 3      `across` bit i: a domino may lie on cells i and i + 1
//     4 5 6 7      `down`   bit i: a domino may stand on cells i and i + width
namespace setpiece::dominoes {

inline bool fits_bitboard(const DominoBoard& board) {
  return board.ranks().size() <= 64 && !board.has_rules();
}

inline Word first_of(Word cells) { return cells & (~cells + 1); }

/// With few cells left, branching is cheaper than looking for dominoes that have only one place.
inline constexpr int few_cells = 32;
inline bool is_worth_a_look(Word uncovered) { return std::popcount(uncovered) > few_cells; }

struct Places {
  Word across = 0;
  Word down = 0;

  [[nodiscard]] bool any() const { return (across | down) != 0; }
};

struct Position {
  Places live;
  Word uncovered = 0;
};

/// Bits and entries for a place that is not live at the start mean nothing.
struct BitboardTables {
  static constexpr std::size_t dominoes = 28;
  /// Stands for "no move", and rules nothing out.
  static constexpr std::size_t no_domino = dominoes;

  [[nodiscard]] std::size_t first_domino_across(Word places) const {
    return domino_across[static_cast<unsigned>(std::countr_zero(places))];
  }
  [[nodiscard]] std::size_t first_domino_down(Word places) const {
    return domino_down[static_cast<unsigned>(std::countr_zero(places))];
  }

  /// Hidden singles: the places that are their domino's last.
  [[nodiscard]] Places lone_places(Places live) const {
    Word lone_across = 0;
    Word lone_down = 0;
#pragma omp simd reduction(| : lone_across, lone_down)
    for (std::size_t domino = 0; domino < dominoes; ++domino) {
      const Word across = across_of[domino] & live.across;
      const Word down = down_of[domino] & live.down;
      const Word either = across | down;
      const Word is_lone = ((either & (either - 1)) | (across & down)) == 0 ? ~Word{0} : 0;
      lone_across |= across & is_lone;
      lone_down |= down & is_lone;
    }
    return {lone_across, lone_down};
  }

  /// Rules out every other place on the cells of `certain`, which makes those moves forced.
  void clear_round(Places certain, Places& live) const {
    const Word cells = certain.across | certain.across << 1U | certain.down | certain.down << width;
    live.across &= ~(cells | cells >> 1U) | certain.across;
    live.down &= ~(cells | cells >> width) | certain.down;
  }

  /// The places of each domino. The slack lets a vector store run past the last.
  alignas(32) std::array<Word, dominoes + 4> across_of;
  alignas(32) std::array<Word, dominoes + 4> down_of;
  /// The domino at each place, and then no_domino.
  std::array<std::uint8_t, 65> domino_across;
  std::array<std::uint8_t, 65> domino_down;
  unsigned width;
  Position start;
};

void fill_tables(BitboardTables& tables, const DominoBoard& board,
                 Target target = widest_target(Target::avx2));
/// The same without vector instructions.
void fill_tables_plainly(BitboardTables& tables, const DominoBoard& board);

}  // namespace setpiece::dominoes

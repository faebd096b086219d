#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "board/bits.hpp"

namespace setpiece::dominoes {

/// What the kernel looks up about a board of up to 64 cells. Bits and entries for a place that runs
/// off the board or into a hole mean nothing.
struct BitboardTables {
  static constexpr std::size_t dominoes = 28;
  /// Stands for "no move", and rules nothing out.
  static constexpr std::size_t no_domino = dominoes;

  Word cells;  ///< those that are not holes
  /// The places of each domino. The slack lets a vector store run past the last.
  alignas(32) std::array<Word, dominoes + 4> across_of;
  alignas(32) std::array<Word, dominoes + 4> down_of;
  /// The domino at each place, and then no_domino.
  std::array<std::uint8_t, 65> domino_across;
  std::array<std::uint8_t, 65> domino_down;
};

/// `width` is at most 63.
void fill_tables(BitboardTables& tables, std::span<const int> ranks, unsigned width);
/// The same without vector instructions.
void fill_tables_plainly(BitboardTables& tables, std::span<const int> ranks, unsigned width);

}  // namespace setpiece::dominoes

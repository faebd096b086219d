// Fills a board's BitboardTables. each_target.hpp includes this once for each instruction set.
namespace tables_kernel {

inline constexpr int pips_in_set = 7;
using CellsByPip = std::array<Word, pips_in_set + 1>;

// domino_id of some cells and those `step` after them.
inline Bytes domino_ids(const std::int8_t* pips, unsigned step) {
  constexpr Word triangular_numbers = 0x150f0a06030100;
  const auto one = load<Bytes>(pips);
  const auto other = load<Bytes>(pips + step);
  return look_up(triangular_numbers, one > other ? one : other) + (one > other ? other : one);
}

// A vector store may run past the dominoes of one high pip, and those of the next overwrite the
// excess.
[[gnu::always_inline]] inline void fill_places(Word* places, const CellsByPip& with_pip,
                                               unsigned step) {
#pragma GCC unroll 7
  for (int high = 0; high < pips_in_set; ++high) {
    const Lanes these = Lanes{} + with_pip[high];
#pragma GCC unroll 4
    for (int low = 0; low <= high; low += lanes) {
      Lanes those = {};
#pragma GCC unroll 8
      for (std::size_t lane = 0; lane < lanes; ++lane) those[lane] = with_pip[low + lane];
      store(places + domino_id(high, low), (these & those >> step) | (those & these >> step));
    }
  }
}

[[gnu::flatten]] inline void fill(dominoes::BitboardTables& tables, const DominoBoard& board) {
  const unsigned width = dominoes::width_of(board);
  std::array<std::int8_t, 128> pips = {};
  CellsByPip with_pip = {};
  Word holes = 0;
#pragma GCC unroll 4
  for (std::size_t cell = 0; cell < 64; cell += byte_lanes) {
    const Bytes some = as_bytes(board.ranks(), cell);
    store(&pips[cell], some);
    holes |= top_bits(some) << cell;
#pragma GCC unroll 7
    for (std::int8_t pip = 0; pip < pips_in_set; ++pip)
      with_pip[pip] |= top_bits(some == pip) << cell;
  }
  fill_places(tables.across_of.data(), with_pip, 1);
  fill_places(tables.down_of.data(), with_pip, width);
  for (std::size_t cell = 0; cell < 64; cell += byte_lanes) {
    store(&tables.domino_across[cell], domino_ids(&pips[cell], 1));
    store(&tables.domino_down[cell], domino_ids(&pips[cell], width));
  }
  dominoes::finish_tables(tables, board, ~holes);
}

}  // namespace tables_kernel

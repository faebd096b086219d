#include "dominoes/bitboard.hpp"

#include <algorithm>
#include <array>
#include <bitset>

#include "board/vectors.hpp"

namespace setpiece::dominoes {
namespace {

// Counts of positions already met. A slot is read only once its bit says that it has been written,
// so a fresh cache costs 128 bytes to clear.
class CountCache {
 public:
  [[nodiscard]] const std::uint64_t* find(Places live) const {
    const std::size_t slot = slot_of(live);
    const Entry& entry = entries_[slot];
    const bool hit = written_[slot] && entry.across == live.across && entry.down == live.down;
    return hit ? &entry.count : nullptr;
  }

  void store(Places live, std::uint64_t count) {
    entries_[slot_of(live)] = {live.across, live.down, count};
    written_[slot_of(live)] = true;
  }

 private:
  struct Entry {
    Word across;
    Word down;
    std::uint64_t count;
  };
  static constexpr unsigned slot_bits = 10;

  static std::size_t slot_of(Places live) {
    return (live.across * 0x9e3779b97f4a7c15 + live.down * 0xbf58476d1ce4e5b9) >> (64 - slot_bits);
  }

  std::bitset<1U << slot_bits> written_;
  std::array<Entry, 1U << slot_bits> entries_;
};

std::size_t index_of_first(Word cells) { return static_cast<unsigned>(std::countr_zero(cells)); }
Word first_of(Word cells) { return cells & (~cells + 1); }

}  // namespace

inline Bitboard::Bitboard(const DominoBoard& board)
    : width_(std::min(board.columns(), 63)) {  // a row of 64 has no `down`, and cannot shift by 64
  fill_tables(tables_, board.ranks(), width_);
  const Word cells = tables_.cells;
  Word last_column = 0;
  for (int row = 1; row <= board.rows(); ++row) last_column |= bit(row * board.columns() - 1);
  start_ = {{cells & cells >> 1U & ~last_column, board.rows() > 1 ? cells & cells >> width_ : 0},
            cells};
}

// Lays the first move of each direction, with no branch on whether there is one. Where the two
// clash, a cell is left uncovered with no place, which the caller then sees.
inline void Bitboard::lay(Position& position, Places moves, Places& laid) const {
  const Word left = first_of(moves.across);
  const Word top = first_of(moves.down);
  const std::size_t lying = tables_.domino_across[index_of_first(moves.across)];
  const std::size_t standing = tables_.domino_down[index_of_first(moves.down)];
  const Word lying_cells = 3 * left;
  const Word standing_cells = top | top << width_;
  const Word cells = lying_cells | standing_cells;
  position.uncovered =
      (position.uncovered ^ lying_cells ^ standing_cells) | (tables_.down_of[lying] & top);
  position.live.across &=
      ~(cells | cells >> 1U | tables_.across_of[lying] | tables_.across_of[standing]);
  position.live.down &=
      ~(cells | cells >> width_ | tables_.down_of[lying] | tables_.down_of[standing]);
  laid = {laid.across | left, laid.down | top};
}

// Finds the dominoes with one place left. Returns false if one that is not laid has none.
inline bool Bitboard::find_lone_places(const Position& position, Places& lone) const {
  Word lone_across = 0;
  Word lone_down = 0;
  Word placeable = 0;
#pragma omp simd reduction(| : lone_across, lone_down) reduction(+ : placeable)
  for (std::size_t domino = 0; domino < BitboardTables::dominoes; ++domino) {
    const Word across = tables_.across_of[domino] & position.live.across;
    const Word down = tables_.down_of[domino] & position.live.down;
    const Word either = across | down;
    const Word is_lone = ((either & (either - 1)) | (across & down)) == 0 ? ~Word{0} : 0;
    lone_across |= across & is_lone;
    lone_down |= down & is_lone;
    placeable += either != 0 ? 1 : 0;
  }
  lone = {lone_across, lone_down};
  return 2 * placeable == static_cast<Word>(std::popcount(position.uncovered));
}

inline bool Bitboard::settle(Position& position, Places moves, Places& laid) const {
  // With few cells left, branching is cheaper than looking at every domino.
  constexpr int worth_a_look = 32;
  const Places& live = position.live;
  Places pending;
  for (;;) {
    lay(position, moves, laid);
    const Word sideways = live.across | live.across << 1U;
    const Word upright = live.down | live.down << width_;
    if ((sideways | upright) != position.uncovered) return false;
    const Word lone = ~((live.across & live.across << 1U) | (live.down & live.down << width_) |
                        (sideways & upright));
    moves = {live.across & (lone | lone >> 1U | pending.across),
             live.down & (lone | lone >> width_ | pending.down)};
    if (moves.any()) continue;
    if (std::popcount(position.uncovered) <= worth_a_look) return true;
    if (!find_lone_places(position, pending)) return false;
    if (!pending.any()) return true;
    moves = pending;
  }
}

// Always branching on the first cell makes equal remainders meet in the cache. That counts regions
// that are independent as a product, and the richest boards in a few hundred nodes.
SETPIECE_KERNEL std::uint64_t count_on_bitboard(const DominoBoard& board, Meter& meter) {
  struct Fork {
    Word across;
    Word down;
    Word uncovered;
    std::uint64_t found_before;
    bool on_second_branch;
  };
  const Bitboard rules(board);
  CountCache cache;
  std::array<Fork, 32> forks;
  std::size_t depth = 0;
  std::uint64_t found = 0;
  Position position = rules.start();
  Places moves;
  Places unused;
  for (std::uint64_t nodes = 1;; ++nodes) {
    if (rules.settle(position, moves, unused)) {
      if (position.uncovered == 0) {
        ++found;
      } else if (const std::uint64_t* known = cache.find(position.live)) {
        found += *known;
      } else {
        forks[depth++] = {position.live.across, position.live.down, position.uncovered, found,
                          false};
        moves = {first_of(position.uncovered), 0};
        continue;
      }
    }
    for (; depth > 0 && forks[depth - 1].on_second_branch; --depth) {
      const Fork& done = forks[depth - 1];
      cache.store({done.across, done.down}, found - done.found_before);
    }
    if (depth == 0) {
      meter.add_nodes(nodes);
      return found;
    }
    Fork& fork = forks[depth - 1];
    fork.on_second_branch = true;
    position = {{fork.across, fork.down}, fork.uncovered};
    moves = {0, first_of(fork.uncovered)};
  }
}

BitboardLayouts::BitboardLayouts(const DominoBoard& board)
    : board_(board), pending_{{board_.start(), {}, {}}} {}

std::optional<std::vector<Slot>> BitboardLayouts::next(Meter& meter) {
  while (!pending_.empty()) {
    auto [position, laid, moves] = pending_.back();
    pending_.pop_back();
    meter.add_nodes(1);
    meter.work(32);
    if (!board_.settle(position, moves, laid)) continue;
    if (position.uncovered != 0) {
      pending_.push_back({position, laid, {0, first_of(position.uncovered)}});
      pending_.push_back({position, laid, {first_of(position.uncovered), 0}});
      continue;
    }
    std::vector<Slot> slots;
    for (Word firsts = laid.across | laid.down; firsts != 0;) {
      const int cell = pop_lowest(firsts);
      slots.push_back(slot_at(cell, (laid.down & bit(cell)) != 0));
    }
    return slots;
  }
  return std::nullopt;
}

}  // namespace setpiece::dominoes

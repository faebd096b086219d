#include "dominoes/bitboard.hpp"

#include <algorithm>
#include <bitset>
#include <cstring>

#include "board/vectors.hpp"

namespace setpiece::dominoes {
namespace {

using Bytes = std::array<std::uint8_t, 128>;

// Bit `digit` of each of the first 64 bytes. The product gathers 8 spaced bits into its top byte.
Word bit_plane(const Bytes& bytes, unsigned digit) {
  Word plane = 0;
  for (std::size_t first = 0; first < 64; first += 8) {
    Word eight = 0;
    std::memcpy(&eight, &bytes[first], sizeof eight);
    plane |= (eight >> digit & 0x0101010101010101) * 0x0102040810204080 >> 56U << first;
  }
  return plane;
}

std::uint8_t domino_of(std::uint8_t one, std::uint8_t other) {
  const std::uint8_t high = std::max(one, other);
  return static_cast<std::uint8_t>(static_cast<std::uint8_t>(high * (high + 1)) / 2 +
                                   std::min(one, other));
}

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
  const std::span<const int> ranks = board.ranks();
  Bytes pips = {};  // 7 is a hole
  for (std::size_t cell = 0; cell < ranks.size(); ++cell) pips[cell] = ranks[cell] & 7;
  for (std::size_t cell = 0; cell < 64; ++cell) {
    domino_across_[cell] = domino_of(pips[cell], pips[cell + 1]);
    domino_down_[cell] = domino_of(pips[cell], pips[cell + width_]);
  }

  domino_across_[64] = domino_down_[64] = most_dominoes;
  across_of_[most_dominoes] = down_of_[most_dominoes] = 0;

  const Word ones = bit_plane(pips, 0);
  const Word twos = bit_plane(pips, 1);
  const Word fours = bit_plane(pips, 2);
  const Word cells = low_bits(ranks.size()) & ~(ones & twos & fours);
  Word last_column = 0;
  for (int row = 1; row <= board.rows(); ++row) last_column |= bit(row * board.columns() - 1);
  start_ = {{cells & cells >> 1U & ~last_column, board.rows() > 1 ? cells & cells >> width_ : 0},
            cells};

  std::array<Word, 7> with_pip;
  std::size_t domino = 0;
#pragma GCC unroll 7
  for (std::size_t high = 0; high < with_pip.size(); ++high) {
    const Word these = with_pip[high] = ((high & 1U) != 0 ? ones : ~ones) &
                                        ((high & 2U) != 0 ? twos : ~twos) &
                                        ((high & 4U) != 0 ? fours : ~fours);
    for (std::size_t low = 0; low <= high; ++low, ++domino) {
      across_of_[domino] = (these & with_pip[low] >> 1U) | (with_pip[low] & these >> 1U);
      down_of_[domino] = (these & with_pip[low] >> width_) | (with_pip[low] & these >> width_);
    }
  }
}

// Lays the first move of each direction, with no branch on whether there is one. Where the two
// clash, a cell is left uncovered with no place, which the caller then sees.
inline void Bitboard::lay(Position& position, Places moves, Places& laid) const {
  const Word left = first_of(moves.across);
  const Word top = first_of(moves.down);
  const std::size_t lying = domino_across_[index_of_first(moves.across)];
  const std::size_t standing = domino_down_[index_of_first(moves.down)];
  const Word lying_cells = 3 * left;
  const Word standing_cells = top | top << width_;
  const Word cells = lying_cells | standing_cells;
  position.uncovered =
      (position.uncovered ^ lying_cells ^ standing_cells) | (down_of_[lying] & top);
  position.live.across &= ~(cells | cells >> 1U | across_of_[lying] | across_of_[standing]);
  position.live.down &= ~(cells | cells >> width_ | down_of_[lying] | down_of_[standing]);
  laid = {laid.across | left, laid.down | top};
}

// Finds the dominoes with one place left. Returns false if one that is not laid has none.
inline bool Bitboard::find_lone_places(const Position& position, Places& lone) const {
  Word lone_across = 0;
  Word lone_down = 0;
  Word placeable = 0;
#pragma omp simd reduction(| : lone_across, lone_down) reduction(+ : placeable)
  for (std::size_t domino = 0; domino < most_dominoes; ++domino) {
    const Word across = across_of_[domino] & position.live.across;
    const Word down = down_of_[domino] & position.live.down;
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

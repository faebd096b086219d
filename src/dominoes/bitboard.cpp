#include "dominoes/bitboard.hpp"

#include <array>
#include <bitset>

#include "support/vectors.hpp"

namespace setpiece::dominoes {
namespace {

// A direct-mapped transposition table of counts. A bucket is read only once its bit says that it
// has been written, so a fresh table costs 128 bytes to clear.
class CountCache {
 public:
  [[nodiscard]] const std::uint64_t* find(Places live) const {
    const std::size_t bucket = bucket_of(live);
    const Entry& entry = entries_[bucket];
    const bool hit = written_[bucket] && entry.across == live.across && entry.down == live.down;
    return hit ? &entry.count : nullptr;
  }

  void store(Places live, std::uint64_t count) {
    entries_[bucket_of(live)] = {live.across, live.down, count};
    written_[bucket_of(live)] = true;
  }

 private:
  struct Entry {
    Word across;
    Word down;
    std::uint64_t count;
  };
  static constexpr unsigned bucket_bits = 10;

  static std::size_t bucket_of(Places live) {
    return (live.across * 0x9e3779b97f4a7c15 + live.down * 0xbf58476d1ce4e5b9) >>
           (64 - bucket_bits);
  }

  std::bitset<1U << bucket_bits> written_;
  std::array<Entry, 1U << bucket_bits> entries_;
};

// Lays the first move of each direction, with no branch on whether there is one. If the two overlap
// or are the same domino, a cell is left uncovered with no live place, which the caller sees as a
// contradiction.
inline void lay(const BitboardTables& tables, Position& position, Places moves, Places& laid) {
  const Word left = first_of(moves.across);
  const Word top = first_of(moves.down);
  const std::size_t lying = tables.first_domino_across(moves.across);
  const std::size_t standing = tables.first_domino_down(moves.down);
  const Word lying_cells = 3 * left;
  const Word standing_cells = top | top << tables.width;
  const Word cells = lying_cells | standing_cells;
  position.uncovered =
      (position.uncovered ^ lying_cells ^ standing_cells) | (tables.down_of[lying] & top);
  position.live.across &=
      ~(cells | cells >> 1U | tables.across_of[lying] | tables.across_of[standing]);
  position.live.down &=
      ~(cells | cells >> tables.width | tables.down_of[lying] | tables.down_of[standing]);
  laid = {laid.across | left, laid.down | top};
}

// Unit propagation: lays `moves` and all that is then forced, adding it to `laid`. Returns false on
// a contradiction. Afterwards the first uncovered cell has both of its places live.
inline bool propagate(const BitboardTables& tables, Position& position, Places moves,
                      Places& laid) {
  const unsigned width = tables.width;
  Places& live = position.live;
  for (;;) {
    lay(tables, position, moves, laid);
    const Word sideways = live.across | live.across << 1U;
    const Word upright = live.down | live.down << width;
    if ((sideways | upright) != position.uncovered) return false;
    const Word has_choice =
        (live.across & live.across << 1U) | (live.down & live.down << width) | (sideways & upright);
    moves = {live.across & ~(has_choice & has_choice >> 1U),
             live.down & ~(has_choice & has_choice >> width)};
    if (moves.any()) continue;
    if (!is_worth_a_look(position.uncovered)) return true;
    moves = tables.lone_places(live);
    if (!moves.any()) return true;
    tables.clear_round(moves, live);
  }
}

// Always branching on the first uncovered cell makes equal subproblems meet in the table, as in
// dynamic programming. Independent regions then cost their sum and not their product, and the
// boards with most layouts take a few hundred nodes.
SETPIECE_KERNEL std::uint64_t count_by_search(const DominoBoard& board, Meter& meter) {
  struct ChoicePoint {
    Word across;
    Word down;
    Word uncovered;
    std::uint64_t found_before;
    bool on_second_branch;
  };
  BitboardTables tables;
  fill_tables(tables, board);
  CountCache cache;
  std::array<ChoicePoint, 32> stack;
  std::size_t depth = 0;
  std::uint64_t found = 0;
  Position position = tables.start;
  Places moves;
  Places unused;
  for (std::uint64_t nodes = 1;; ++nodes) {
    if (propagate(tables, position, moves, unused)) {
      if (position.uncovered == 0) {
        ++found;
      } else if (const std::uint64_t* known = cache.find(position.live)) {
        found += *known;
      } else {
        stack[depth++] = {position.live.across, position.live.down, position.uncovered, found,
                          false};
        moves = {first_of(position.uncovered), 0};
        continue;
      }
    }
    for (; depth > 0 && stack[depth - 1].on_second_branch; --depth) {
      const ChoicePoint& done = stack[depth - 1];
      cache.store({done.across, done.down}, found - done.found_before);
    }
    if (depth == 0) {
      meter.add_nodes(nodes);
      return found;
    }
    ChoicePoint& top = stack[depth - 1];
    top.on_second_branch = true;
    position = {{top.across, top.down}, top.uncovered};
    moves = {0, first_of(top.uncovered)};
  }
}

}  // namespace

std::uint64_t count_on_bitboard(const DominoBoard& board, Meter& meter) {
  return vectorised<count_by_search>(board, meter);
}

BitboardLayouts::BitboardLayouts(const DominoBoard& board) {
  fill_tables(tables_, board);
  pending_.push_back({tables_.start, {}, {}});
}

std::optional<std::vector<Slot>> BitboardLayouts::next(Meter& meter) {
  while (!pending_.empty()) {
    auto [position, laid, moves] = pending_.back();
    pending_.pop_back();
    meter.add_nodes(1);
    meter.work(32);
    if (!propagate(tables_, position, moves, laid)) continue;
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

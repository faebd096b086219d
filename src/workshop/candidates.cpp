#include "workshop/candidates.hpp"

#include <numeric>

#include "board/domino_set.hpp"

namespace setpiece::workshop {

void Candidates::reset(std::span<const int> ranks, int columns, int order,
                       const Restrictions& restrictions) {
  ranks_ = ranks;
  columns_ = columns;
  order_ = order;
  slot_offset_ = {0, 1, -2, 1 - 2 * columns};
  live_sides_.assign(ranks.size(), 0);
  domino_.resize(2 * ranks.size());
  places_left_.assign(dominoes_in_set(order), 0);
  exhausted_rules.assign(order + 1, 0);
  laid_ = live_ = 0;
  const auto allow = [&](int cell, int neighbour, unsigned upright) {
    if (ranks[neighbour] == DominoBoard::hole) return;
    live_sides_[cell] |= 1U << upright;
    live_sides_[neighbour] |= 4U << upright;
    ++places_left_[domino_[2 * cell + upright] = domino_id(ranks[cell], ranks[neighbour])];
    ++live_;
  };
  for (int cell = 0, column = 0; cell < cells(); ++cell) {
    column = column + 1 == columns ? 0 : column + 1;  // of the next cell
    if (ranks[cell] == DominoBoard::hole) {
      live_sides_[cell] = closed;
      continue;
    }
    if (column != 0) allow(cell, cell + 1, 0);
    if (cell + columns < cells()) allow(cell, cell + columns, 1);
  }
  restrict_places(restrictions);
  index_places();
  index_ranks();

  is_broken_ = false;
  lone_cells.clear();
  lone_dominoes.clear();
  for (int cell = cells(); cell-- > 0;) {
    is_broken_ |= live_sides_[cell] == 0;
    if (choices(cell) == 1) lone_cells.push_back(cell);
  }
  for (int domino = dominoes(); domino-- > 0;) {
    is_broken_ |= places_left_[domino] == 0 && restrictions.has(domino);
    if (places_left_[domino] == 1) lone_dominoes.push_back(domino);
  }
  for (const Slot slot : restrictions.given()) lay_given(slot);
}

// As rule_out, before the places are indexed.
void Candidates::strike(Slot slot) {
  if (!is_live(slot)) return;
  live_sides_[cells_of(slot)[0]] ^= 1U << slot % 2;
  live_sides_[cells_of(slot)[1]] ^= 4U << slot % 2;
  --places_left_[domino_[slot]];
  --live_;
}

void Candidates::restrict_places(const Restrictions& restrictions) {
  for (const Slot slot : restrictions.barred()) strike(slot);
  for (Slot slot = 0; !restrictions.is_full_set() && slot < domino_.size(); ++slot) {
    if (is_live(slot) && !restrictions.has(domino_[slot])) strike(slot);
  }
}

// If a given domino is ruled out, its cells have no placement left, and is_broken() already holds.
void Candidates::lay_given(Slot slot) {
  if (!is_live(slot)) return;
  lay(slot);
  const std::span<const Slot> places = slots_of(domino_[slot]);
  // From the last, since ruling one out moves only the last.
  for (std::size_t index = places.size(); index-- > 0;) {
    if (places[index] != slot) rule_out(places[index]);
  }
}

void Candidates::index_places() {
  first_place_.resize(places_left_.size());
  std::partial_sum(places_left_.begin(), places_left_.end(), first_place_.begin());
  places_.resize(live_);
  place_index_.resize(domino_.size());
  for (auto slot = static_cast<Slot>(domino_.size()); slot-- > 0;) {
    if (is_live(slot)) places_[place_index_[slot] = --first_place_[domino_[slot]]] = slot;
  }
}

void Candidates::index_ranks() {
  first_of_rank_.assign(order_ + 2, 0);
  for (const int rank : ranks_) {
    if (rank != DominoBoard::hole) ++first_of_rank_[rank];
  }
  std::partial_sum(first_of_rank_.begin(), first_of_rank_.end(), first_of_rank_.begin());
  by_rank_.resize(first_of_rank_.back());
  for (int cell = cells(); cell-- > 0;) {
    if (ranks_[cell] != DominoBoard::hole) by_rank_[--first_of_rank_[ranks_[cell]]] = cell;
  }
}

void Candidates::rule_out(Slot slot) {
  if (!is_live(slot)) return;
  --live_;
  unsigned way = 1U << slot % 2;
  for (const int cell : cells_of(slot)) {
    live_sides_[cell] ^= way;
    way <<= 2U;
    exhausted_rules[ranks_[cell]] = 0;
    if (choices(cell) == 1 && is_open(cell)) lone_cells.push_back(cell);
    is_broken_ |= choices(cell) == 0;
  }
  const int domino = domino_[slot];
  const Slot last = places_[first_place_[domino] + --places_left_[domino]];
  places_[place_index_[last] = place_index_[slot]] = last;
  if (places_left_[domino] == 1) lone_dominoes.push_back(domino);
  is_broken_ |= places_left_[domino] == 0;
}

void Candidates::lay(Slot slot) {
  for (const int cell : cells_of(slot)) live_sides_[cell] |= closed;
  ++laid_;
}

}  // namespace setpiece::workshop

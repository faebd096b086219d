#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "workshop/restrictions.hpp"

namespace setpiece::workshop {

/// Up to four values, with no allocation.
template <class Value>
class UpToFour {
 public:
  void push_back(Value value) { values_[size_++] = value; }
  [[nodiscard]] const Value* begin() const { return values_.data(); }
  [[nodiscard]] const Value* end() const { return values_.data() + size_; }
  [[nodiscard]] Value operator[](std::size_t index) const { return values_[index]; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  std::array<Value, 4> values_ = {};
  std::size_t size_ = 0;
};

/// A solver's pencil marks: the placements that are not ruled out, and those that are laid.
/// Cells are indices in row order, and dominoes are domino_id.
class Candidates {
 public:
  /// Starts afresh, reusing memory, with the given dominoes laid. `ranks` must outlive the use.
  void reset(std::span<const int> ranks, int columns, int order, const Restrictions& restrictions);
  void reset(const DominoBoard& board) {
    reset(board.ranks(), board.columns(), board.order(), Restrictions(board));
  }

  [[nodiscard]] int cells() const { return static_cast<int>(ranks_.size()); }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int order() const { return order_; }
  /// The bound on domino_id. A domino that the set lacks has no placements.
  [[nodiscard]] int dominoes() const { return static_cast<int>(places_left_.size()); }
  [[nodiscard]] int rank(int cell) const { return ranks_[cell]; }

  [[nodiscard]] int domino(Slot slot) const { return domino_[slot]; }
  [[nodiscard]] std::array<int, 2> cells_of(Slot slot) const {
    return {dominoes::first_cell(slot), dominoes::second_cell(slot, columns_)};
  }
  [[nodiscard]] int other_cell(Slot slot, int cell) const {
    return cells_of(slot)[0] + cells_of(slot)[1] - cell;
  }
  [[nodiscard]] bool covers(Slot slot, int cell) const {
    return cells_of(slot)[0] == cell || cells_of(slot)[1] == cell;
  }

  [[nodiscard]] bool is_live(Slot slot) const {
    return (live_sides_[slot / 2] >> slot % 2 & 1U) != 0;
  }
  /// Whether the cell has a pip and no domino yet.
  [[nodiscard]] bool is_open(int cell) const { return live_sides_[cell] < closed; }
  [[nodiscard]] int choices(int cell) const {
    // The population count of four bits, from a table of sixteen nibbles.
    return 0x4332322132212110 >> 4 * (live_sides_[cell] & 15U) & 7U;
  }
  [[nodiscard]] UpToFour<Slot> slots_at(int cell) const {
    UpToFour<Slot> slots;
    for (unsigned live_sides = live_sides_[cell] & 15U; live_sides != 0;
         live_sides &= live_sides - 1) {
      slots.push_back(2 * cell + slot_offset_[std::countr_zero(live_sides)]);
    }
    return slots;
  }
  /// The live placements of a domino. Ruling one out reorders them.
  [[nodiscard]] std::span<const Slot> slots_of(int domino) const {
    return {places_.data() + first_place_[domino], static_cast<std::size_t>(places_left_[domino])};
  }
  /// The cells of one pip.
  [[nodiscard]] std::span<const int> cells_with(int rank) const {
    return {by_rank_.data() + first_of_rank_[rank], by_rank_.data() + first_of_rank_[rank + 1]};
  }

  void rule_out(Slot slot);
  /// Its rivals must be ruled out too.
  void lay(Slot slot);

  [[nodiscard]] int laid() const { return laid_; }
  [[nodiscard]] int live() const { return live_; }
  /// The live placements beyond those that a layout needs.
  [[nodiscard]] int rivals() const { return live_ - set_size(); }
  [[nodiscard]] bool is_finished() const { return laid_ == set_size(); }
  /// Whether some cell or domino has no placement left.
  [[nodiscard]] bool is_broken() const { return is_broken_; }

  /// Cells and dominoes that have come down to one placement, for the trivial rules to take.
  std::vector<int> lone_cells;
  std::vector<int> lone_dominoes;
  /// For each pip, which set rules have found nothing since its cells last lost a placement.
  std::vector<std::uint32_t> exhausted_rules;

 private:
  static constexpr std::uint32_t closed = 16;

  [[nodiscard]] int set_size() const { return static_cast<int>(by_rank_.size() / 2); }
  void strike(Slot slot);
  void restrict_places(const Restrictions& restrictions);
  void lay_given(Slot slot);
  void index_places();
  void index_ranks();

  std::span<const int> ranks_;
  int columns_ = 0;
  int order_ = 0;
  std::array<int, 4> slot_offset_ = {};
  std::vector<std::uint32_t> live_sides_;  // a bit each for right, down, left and up, and `closed`
  std::vector<int> domino_;
  std::vector<Slot> places_;
  std::vector<int> place_index_;
  std::vector<int> first_place_;
  std::vector<int> places_left_;
  std::vector<int> by_rank_;
  std::vector<int> first_of_rank_;
  int laid_ = 0;
  int live_ = 0;
  bool is_broken_ = false;
};

}  // namespace setpiece::workshop

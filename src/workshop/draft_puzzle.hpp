#pragma once

#include <array>
#include <span>
#include <vector>

#include "setpiece/board.hpp"
#include "support/meter.hpp"
#include "support/random.hpp"
#include "workshop/recipe.hpp"

namespace setpiece::workshop {

/// A set laid on a shape, which small moves change into other such layouts. It keeps two counts up
/// to date, singles() and turnable_pairs(), which predict the grade at far less cost than solving.
class DraftPuzzle {
 public:
  /// Throws InputError if dominoes cannot tile the shape's free cells as the clues ask.
  DraftPuzzle(const CheckedRecipe& checked, Random& random, Meter& meter);

  /// Turns the domino on `cell` round, exchanges it with another, or turns it with its neighbour.
  void move(int cell, Random& random);
  /// The journal of changes, which undo_to() cuts back and keep() empties.
  [[nodiscard]] std::size_t changes() const { return journal_.size(); }
  void undo_to(std::size_t changes);
  void keep() { journal_.clear(); }

  [[nodiscard]] std::span<const int> ranks() const { return ranks_; }
  [[nodiscard]] const std::vector<int>& pip_cells() const { return pip_cells_; }
  /// Dominoes that the clues give, or force whatever the pips are.
  [[nodiscard]] int fixed_dominoes() const { return fixed_dominoes_; }
  /// Other dominoes with one place on the whole board: where a solver starts.
  [[nodiscard]] int singles() const { return singles_; }
  /// Pairs of dominoes side by side that could be turned: each is a second layout.
  [[nodiscard]] int turnable_pairs() const { return turnable_pairs_; }

 private:
  struct Change {
    int cell;
    int rank;
    int mate;
  };

  void separate(int cell, unsigned side);
  void fix_forced_dominoes();
  bool tile(Random& random, Meter& meter);
  [[nodiscard]] bool is_pair_at(int corner) const;
  [[nodiscard]] bool is_turnable_at(int corner) const;
  [[nodiscard]] int step(unsigned side) const {
    return (side % 2 == 0 ? 1 : columns_) * (side < 2 ? 1 : -1);
  }
  void count_place(int cell, int neighbour, int change);
  void count_cell(int cell, int change);
  void assign(Change change);
  void lay(int cell, int other, std::array<int, 2> pips);

  int columns_;
  std::vector<int> ranks_;
  std::vector<int> mate_;
  std::vector<unsigned> neighbours_;  // a bit each for right, down, left, up and `fixed`
  std::vector<int> pip_cells_;
  // Of each domino. So that neither is ever a single, a fixed place counts twice, and a domino
  // that the set lacks starts with two.
  std::vector<int> places_;
  int fixed_dominoes_ = 0;
  int singles_ = 0;
  int turnable_pairs_ = 0;
  std::vector<Change> journal_;
};

}  // namespace setpiece::workshop

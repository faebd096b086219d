#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "board/domino_set.hpp"

// Sets other than a single full one, and *clues*: given dominoes and walls.
namespace setpiece {

inline const DominoRules plain_rules;

/// Sorted, with no clue twice. Throws InputError for a set that cannot be.
DominoRules in_order(DominoRules rules);

/// The set of whichever has one, and the clues of both. Throws InputError if they have different
/// sets.
DominoRules combined(DominoRules one, const DominoRules& other);

/// Throws InputError for a clue that is not on two neighbouring pips, or that clashes with another.
void check_clues(const DominoBoard& board, const DominoRules& rules);

/// For a domino whose cells are in order, and on some board.
inline bool joins_neighbours(Domino domino) {
  const auto [row, column] = domino.first;
  return domino.second == Cell{row, column + 1} || domino.second == Cell{row + 1, column};
}

/// The six other places that share a cell with it, on a board with no edges.
std::array<Domino, 6> dominoes_that_meet(Domino domino);

/// "r1c1-r1c2", counting from 1.
std::string name_of(Domino domino);

/// The distinct pips, in increasing order.
std::vector<int> pips_in(std::span<const std::pair<int, int>> set);

/// The N of the set that has that many cells under these rules, if any has. It is 0 for a listed
/// set.
std::optional<int> order_with_cells(std::int64_t cells, const DominoRules& rules);

/// "a double-6 set", "2 double-6 sets without doubles" or "the set".
std::string describe_set(int order, const DominoRules& rules);

/// Why no set has that many cells, with the nearest numbers that would do.
std::string explain_no_set(std::int64_t cells, const DominoRules& rules);

/// To end a message with: the options for another set that these pips would fit, or nothing.
std::string suggest_set(std::span<const int> pips, const DominoRules& rules);

/// How many halves of the set's dominoes have each rank.
std::vector<int> halves_of_each_rank(const DominoBoard& board);

/// Whether some domino is in the set more than once.
bool has_repeats(const DominoBoard& board);

/// The set's distinct dominoes, numbered from 0 in the order of domino_id.
class DominoKinds {
 public:
  explicit DominoKinds(const DominoBoard& board);

  [[nodiscard]] int size() const { return size_; }
  /// For two ranks that the set has.
  [[nodiscard]] int kind_of(int rank, int other_rank) const {
    const int id = domino_id(rank, other_rank);
    return kinds_.empty() ? id : kinds_[id];
  }
  [[nodiscard]] int copies_of(int kind) const { return copies_.empty() ? 1 : copies_[kind]; }

 private:
  int size_;
  std::vector<int> kinds_;  // both are empty for a board with no rules
  std::vector<int> copies_;
};

}  // namespace setpiece

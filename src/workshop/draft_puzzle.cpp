#include "workshop/draft_puzzle.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "board/domino_set.hpp"
#include "matching/push_relabel.hpp"
#include "setpiece/errors.hpp"

namespace setpiece::workshop {
namespace {

enum Side : std::uint8_t { right = 1, down = 2, left = 4, up = 8, fixed = 16 };

}  // namespace

DraftPuzzle::DraftPuzzle(const CheckedRecipe& checked, Random& random, Meter& meter)
    : columns_(checked.shape.columns()),
      ranks_(static_cast<std::size_t>(checked.shape.rows()) * columns_, DominoBoard::hole),
      mate_(ranks_.size(), -1),
      neighbours_(ranks_.size()),
      places_(dominoes_in_set(checked.order())) {
  const PieceBoard& shape = checked.shape;
  const Restrictions& restrictions = checked.restrictions;
  const auto is_free = [&](int row, int column) {
    return shape.contains({row, column}) && shape.at({row, column}) == Square::free;
  };
  for (int cell = 0; cell < std::ssize(ranks_); ++cell) {
    const int row = cell / columns_;
    const int column = cell % columns_;
    if (!is_free(row, column)) continue;
    pip_cells_.push_back(cell);
    neighbours_[cell] = (is_free(row, column + 1) ? right : 0) |
                        (is_free(row + 1, column) ? down : 0) |
                        (is_free(row, column - 1) ? left : 0) | (is_free(row - 1, column) ? up : 0);
  }
  for (const Slot slot : restrictions.barred()) separate(dominoes::first_cell(slot), slot % 2);
  if (!tile(random, meter)) {
    throw InputError(restrictions.has_clues() ? "dominoes cannot tile that shape with those clues"
                                              : "dominoes cannot tile that shape");
  }
  if (restrictions.has_clues()) fix_forced_dominoes();

  std::vector<std::array<int, 2>> set;
  for (int high = 0; high <= checked.order(); ++high) {
    for (int low = 0; low <= high; ++low) {
      if (restrictions.has(domino_id(low, high))) {
        set.push_back(random.chance(50) ? std::array{low, high} : std::array{high, low});
      } else {
        places_[domino_id(low, high)] = 2;
      }
    }
  }
  random.shuffle(set);
  for (const int cell : pip_cells_) {
    if (mate_[cell] < cell) continue;
    ranks_[cell] = set.back()[0];
    ranks_[mate_[cell]] = set.back()[1];
    set.pop_back();
  }
  for (const int cell : pip_cells_) {
    if ((neighbours_[cell] & right) != 0) count_place(cell, cell + 1, 1);
    if ((neighbours_[cell] & down) != 0) count_place(cell, cell + columns_, 1);
    if ((neighbours_[cell] & fixed) != 0 && cell < mate_[cell]) count_place(cell, mate_[cell], 1);
    turnable_pairs_ += is_turnable_at(cell) ? 1 : 0;
  }
}

// Lets no domino join the cell to its neighbour on that side.
void DraftPuzzle::separate(int cell, unsigned side) {
  neighbours_[cell] &= ~(1U << side);
  neighbours_[cell + step(side)] &= ~(1U << (side ^ 2U));
}

// A cell with one neighbour left fixes a domino, which may leave other cells with one.
void DraftPuzzle::fix_forced_dominoes() {
  for (std::vector<int> waiting = pip_cells_; !waiting.empty();) {
    const int cell = waiting.back();
    waiting.pop_back();
    if (!std::has_single_bit(neighbours_[cell])) continue;
    const int mate = mate_[cell];
    for (unsigned side = 0; side < 4; ++side) {
      if ((neighbours_[mate] >> side & 1U) == 0 || mate + step(side) == cell) continue;
      separate(mate, side);
      waiting.push_back(mate + step(side));
    }
    for (const int end : {cell, mate}) neighbours_[end] |= fixed;
    ++fixed_dominoes_;
  }
}

// Any tiling, by matching light cells with dark; then randomised by flips of 2x2 blocks.
bool DraftPuzzle::tile(Random& random, Meter& meter) {
  matching::Graph graph;
  graph.right_count = static_cast<matching::Vertex>(ranks_.size());
  for (int cell = 0; cell < std::ssize(ranks_); ++cell) {
    const unsigned sides = (cell / columns_ + cell % columns_) % 2 == 0 ? neighbours_[cell] : 0;
    for (unsigned side = 0; side < 4; ++side) {
      if ((sides >> side & 1U) != 0) graph.neighbours.push_back(cell + step(side));
    }
    graph.end_list();
  }
  const matching::Matching matching = match_sparse(graph, meter);
  if (2 * matching.size() != std::ssize(pip_cells_)) return false;
  for (const int cell : pip_cells_) {
    mate_[cell] = static_cast<int>(std::min(matching.right_of[cell], matching.left_of[cell]));
  }
  for (std::size_t turns = 40 * pip_cells_.size(); turns > 0; --turns) {
    const int corner = pip_cells_[random.below(pip_cells_.size())];
    meter.work(4);
    if (!is_pair_at(corner)) continue;
    const int along = mate_[corner] == corner + 1 ? columns_ : 1;
    for (const int cell : {corner, mate_[corner]}) mate_[mate_[cell] = cell + along] = cell;
  }
  return true;
}

// Whether two dominoes fill the 2x2 block with this top left cell, and no clue divides it.
bool DraftPuzzle::is_pair_at(int corner) const {
  if ((neighbours_[corner] & (right | down)) != (right | down)) return false;
  const int far = corner + columns_ + 1;
  if ((neighbours_[far] & (left | up)) != (left | up)) return false;
  return (mate_[corner] == corner + 1 && mate_[far - 1] == far) ||
         (mate_[corner] == far - 1 && mate_[corner + 1] == far);
}

bool DraftPuzzle::is_turnable_at(int corner) const {
  return corner >= 0 && is_pair_at(corner) &&
         (ranks_[corner] == ranks_[corner + columns_ + 1] ||
          ranks_[corner + 1] == ranks_[corner + columns_]);
}

void DraftPuzzle::count_place(int cell, int neighbour, int change) {
  int& places = places_[domino_id(ranks_[cell], ranks_[neighbour])];
  singles_ += int{places + change == 1} - int{places == 1};
  places += change;
}

// Adds one cell's share of places_ and turnable_pairs_, or with a change of -1 takes it away.
void DraftPuzzle::count_cell(int cell, int change) {
  for (unsigned side = 0; side < 4; ++side) {
    if ((neighbours_[cell] >> side & 1U) != 0) count_place(cell, cell + step(side), change);
  }
  if ((neighbours_[cell] & fixed) != 0) count_place(cell, mate_[cell], change);
  for (const int corner : {cell, cell - 1, cell - columns_, cell - columns_ - 1}) {
    turnable_pairs_ += is_turnable_at(corner) ? change : 0;
  }
}

void DraftPuzzle::assign(Change change) {
  count_cell(change.cell, -1);
  ranks_[change.cell] = change.rank;
  mate_[change.cell] = change.mate;
  count_cell(change.cell, 1);
}

void DraftPuzzle::lay(int cell, int other, std::array<int, 2> pips) {
  for (const Change change : {Change{cell, pips[0], other}, Change{other, pips[1], cell}}) {
    journal_.push_back({change.cell, ranks_[change.cell], mate_[change.cell]});
    assign(change);
  }
}

void DraftPuzzle::undo_to(std::size_t changes) {
  for (; journal_.size() > changes; journal_.pop_back()) assign(journal_.back());
}

void DraftPuzzle::move(int cell, Random& random) {
  const auto pips_on = [&](int end) { return std::array{ranks_[end], ranks_[mate_[end]]}; };
  const int mate = mate_[cell];
  const int corner = std::min(cell, mate);
  const int kind = random.below(4);
  if (kind == 0 && is_pair_at(corner)) {
    const int far = corner + columns_ + 1;
    const int near = std::max(cell, mate);
    const int beside = mate_[far];
    const std::array<int, 2> far_pips = pips_on(far);
    lay(corner, beside, pips_on(cell));
    lay(near, far, far_pips);
    return;
  }
  // An exchange with its own other end turns the domino round.
  const int other = kind == 1 ? mate : pip_cells_[random.below(pip_cells_.size())];
  const std::array<int, 2> pips = pips_on(cell);
  lay(cell, mate, pips_on(other));
  lay(other, mate_[other], pips);
}

}  // namespace setpiece::workshop

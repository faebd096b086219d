#include "dominoes/derivation.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "board/domino_rules.hpp"
#include "cover/strategy/solver.hpp"

namespace setpiece::dominoes {
namespace {

// For each pip cell in row order: 1 if it is light, and -1 if it is dark.
std::vector<std::int64_t> colour_weights(const DominoBoard& board) {
  std::vector<std::int64_t> weights;
  for (int cell = 0; const int rank : board.ranks()) {
    const bool is_light = (cell / board.columns() + cell % board.columns()) % 2 == 0;
    if (rank != DominoBoard::hole) weights.push_back(is_light ? 1 : -1);
    ++cell;
  }
  return weights;
}

// The pip weighs 1 in a cell and -1 on a domino.
std::vector<std::int64_t> pip_weights(const DominoBoard& board, int pip) {
  std::vector<std::int64_t> weights;
  for (const int rank : board.ranks()) {
    if (rank != DominoBoard::hole) weights.push_back(rank == pip ? 1 : 0);
  }
  const std::size_t cells = weights.size();
  const DominoKinds kinds(board);
  weights.resize(cells + kinds.size());
  for (int other = 0; other <= board.order(); ++other) {
    if (board.copies_of(pip, other) > 0)
      weights[cells + kinds.kind_of(pip, other)] = other == pip ? -2 : -1;
  }
  return weights;
}

// A Farkas certificate, if the colours or the pips are out of balance: weights under which each
// placement weighs 0 and the items in total do not.
std::optional<std::vector<std::int64_t>> imbalance_of(const DominoBoard& board) {
  const std::vector<int> times = times_of_each_rank(board);
  const std::vector<int> halves = halves_of_each_rank(board);
  for (int rank = 0; rank <= board.order(); ++rank) {
    if (times[rank] != halves[rank]) return pip_weights(board, rank);
  }
  if (has_equal_colours(board)) return std::nullopt;
  std::vector<std::int64_t> weights = colour_weights(board);
  weights.resize(weights.size() + DominoKinds(board).size());
  return weights;
}

cover::ExactCover labelled_problem(const DominoBoard& board, const std::vector<Slot>& slots,
                                   Meter& meter) {
  cover::Listing listing = listing_of(board, slots);
  listing.label_by_index();
  return cover::ExactCover(std::move(listing), &meter);
}

cover::Answer refute(const cover::ExactCover& problem, const std::vector<std::int64_t>& weights,
                     Meter& meter) {
  cover::State state(problem, &meter);
  return {0, {.steps = state.start() ? cover::Steps{refutation(state, weights)} : cover::Steps()}};
}

// Light cells, then dark cells, then dominoes.
std::vector<cover::Item> labels_by_colour(const DominoBoard& board) {
  const std::vector<std::int64_t> colours = colour_weights(board);
  std::vector<cover::Item> labels(colours.size() / 2 * 3);
  std::iota(labels.begin(), labels.end(), 0);
  std::stable_partition(labels.begin(), labels.begin() + std::ssize(colours),
                        [&](cover::Item cell) { return colours[cell] > 0; });
  return labels;
}

}  // namespace

cover::Answer derive_count(const DominoBoard& board, const std::vector<Slot>& slots,
                           cover::Journal& journal, Meter& meter) {
  meter.require(1.5 * cover::TripleProblem::bytes_for(static_cast<double>(slots.size())),
                "this board");
  if (const auto weights = imbalance_of(board))
    return refute(labelled_problem(board, slots, meter), *weights, meter);
  if (has_repeats(board))
    return solve(labelled_problem(board, slots, meter), {.journal = &journal}, {}, meter);
  cover::TripleProblem problem = reduce(board, slots, &meter).value();
  problem.set_labels(labels_by_colour(board));
  return solve(problem, {.journal = &journal}, {}, meter);
}

}  // namespace setpiece::dominoes

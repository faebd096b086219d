#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "board/domino_rules.hpp"
#include "dominoes/reduction.hpp"

namespace setpiece::dominoes {

/// A board as an exact cover. `problem` is empty where counting the pips or the colours already
/// shows that there is no layout.
struct Reduced {
  Reduced(const DominoBoard& board, Meter& meter) {
    if (describe_imbalance(board) || !has_equal_colours(board)) return;
    const bool is_general = has_repeats(board);
    meter.require(cover::TripleProblem::bytes_for((is_general ? 4.0 : 2.0) *
                                                  static_cast<double>(pip_cells_of(board))),
                  "this board");
    slots = slots_of(board);
    meter.work(slots.size());
    if (is_general) {
      problem.emplace(cover::ExactCover(listing_of(board, slots), &meter));
    } else {
      problem.emplace(reduce(board, slots, &meter).value());
    }
  }

  [[nodiscard]] std::optional<std::vector<Slot>> slots_in(
      std::optional<cover::Solution> solution) const {
    if (solution) {
      for (cover::Option& option : *solution) option = slots[option];
    }
    return solution;
  }

  std::vector<Slot> slots;
  std::optional<std::variant<cover::TripleProblem, cover::ExactCover>> problem;
};

}  // namespace setpiece::dominoes

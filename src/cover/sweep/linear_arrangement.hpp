#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "cover/model/triple_problem.hpp"
#include "support/random.hpp"

// Ordering a sweep as a minimum-cut linear arrangement of a hypergraph, in the terms of circuit
// layout. The pivots are its vertices. Every other item is a *net*, whose *pins* are the pivots of
// its options. A frontier is the nets that cross a cut of the order.
namespace setpiece::cover {

using Sequence = std::vector<int>;

inline constexpr int widest_frontier = 100;

/// Whether an item has just the options of another, earlier one, and so needs no tracking.
bool repeats_another_item(const TripleProblem& problem, Item item);

/// One order of the items of one kind, as it is grown and improved.
class LinearArrangement {
 public:
  LinearArrangement(const TripleProblem& problem, std::uint32_t kind);

  /// Keeps `start`, which is not empty, and adds the rest greedily. Returns false if too wide.
  bool grow(Sequence start, Random& random);
  /// Sifting, as for the variable order of a BDD: moves each vertex in turn to its best place
  /// nearby.
  void sift();

  [[nodiscard]] double cost() const;
  [[nodiscard]] const Sequence& sequence() const { return sequence_; }
  [[nodiscard]] std::size_t widest_step() const {
    return static_cast<std::size_t>(std::ranges::max_element(width_) - width_.begin()) - 1;
  }

 private:
  [[nodiscard]] double states_at(int width) const {
    return states_[std::min<std::size_t>(width, states_.size() - 1)];
  }
  void sift(int vertex);

  std::vector<Sequence> pins_;  // of each net
  std::vector<Sequence> nets_;  // of each vertex
  std::array<double, 2 * std::size_t{widest_frontier}> states_ = {};
  Sequence sequence_;
  Sequence place_;
  Sequence width_;  // width_[k] is the frontier after k vertices
  std::vector<std::pair<int, int>> spans_;
};

}  // namespace setpiece::cover

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "cover/model/triple_state.hpp"
#include "support/meter.hpp"

namespace setpiece::cover {

/// Sinkhorn's iteration with momentum, which solves the LP relaxation with entropic regularisation.
/// It looks for item weights under which the options of solutions are light and all others heavy.
/// It only proposes, so nothing here need be exact.
///
/// An option of weight w has the share 2^-w. A pass rescales each kind of item in turn so that its
/// options' shares sum to 1. It then adds momentum, and multiplies the weights by `growth`, which
/// anneals the regularisation.
class Sinkhorn {
 public:
  struct Pace {
    double momentum;
    double growth;
  };

  explicit Sinkhorn(const TripleState& state);
  static double bytes_for(const TripleProblem& problem) { return 150.0 * problem.size(); }

  /// Takes dead options out of the passes.
  void follow(const TripleState& state);
  void pass(Pace pace, Meter& meter);

  [[nodiscard]] std::span<const double> values() const { return {weight_.data(), items_}; }
  /// The mean of |log(sum of shares)| over the items, at the last pass. 0 is perfect balance.
  [[nodiscard]] double imbalance() const { return imbalance_; }

  // A block holds the options of 8 items of kind 0, one item to a vector lane:
  //   second[nth][lane], third[nth][lane]   the other two items of that item's nth option
  // A missing option names a spare item of enormous weight.
  static constexpr std::size_t lanes = 8;
  template <class Value>
  using ByOption = std::array<std::array<Value, lanes>, TripleProblem::max_degree>;
  struct Block {
    ByOption<Item> second;
    ByOption<Item> third;
    ByOption<float> share;
  };

 private:
  std::size_t items_;
  std::vector<Block> blocks_;
  std::vector<double> weight_;
  std::vector<double> previous_;
  std::vector<std::vector<float>> sums_;
  double imbalance_ = 0;
};

}  // namespace setpiece::cover

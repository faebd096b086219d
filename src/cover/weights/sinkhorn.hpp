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

  [[nodiscard]] std::span<const float> values() const { return {weight_.data(), 3 * size_}; }
  /// The mean of |log(sum of shares)| over the items, at the last pass. 0 is perfect balance.
  [[nodiscard]] double imbalance() const { return imbalance_; }
  /// False if a quick estimate shows that kill_heavy_options would find nothing.
  [[nodiscard]] bool may_kill(Meter& meter) const;

  // A block holds the options of 8 items of kind 0, one item to a vector lane:
  //   second[nth][lane]    the item of kind 1 in that item's nth option
  //   message[nth][lane]   where that option meets its item of kind 2
  // A missing option names a spare item of enormous weight, and a spare message.
  static constexpr std::size_t lanes = 8;
  template <class Value>
  using ByOption = std::array<std::array<Value, lanes>, TripleProblem::max_degree>;
  struct Block {
    ByOption<Item> second;
    ByOption<std::uint32_t> message;
  };

 private:
  // A large problem goes in two halves, which work from the ends to the middle. It is halved on one
  // thread too, so that the weights, and so the first solution found, do not depend on the threads.
  struct Half {
    std::vector<Block> blocks;
    std::vector<float> sums;              // of the shares of kind 1, by item
    std::vector<ByOption<float>> shares;  // a ring, for the blocks that wait for those sums
  };

  [[nodiscard]] std::span<const std::uint16_t> items_in(std::size_t bin) const {
    return {item_in_bin_.data() + bin_start_[bin], item_in_bin_.data() + bin_start_[bin + 1]};
  }
  std::int64_t advance_bin(std::size_t bin, Pace pace);
  void post_weights(std::size_t bin);

  std::size_t size_;
  std::vector<Half> halves_;
  std::vector<float> weight_;
  std::vector<float> lead_;  // how far momentum and growth took each weight past its balance
  std::vector<float> third_sums_;

  // Items of kind 2 come in no useful order, and on a large problem each visit to one would miss
  // the cache. So they are cut into *bins* that fit it, and each option has a *message*, which
  // brings it the item's weight and takes back its share. Messages are sorted by bin and then by
  // block, so both sides read them in order. This is propagation blocking.
  std::vector<float> messages_;
  std::vector<std::uint16_t> item_in_bin_;  // of each message
  std::vector<std::uint32_t> bin_start_;    // among the messages

  double imbalance_ = 0;
};

}  // namespace setpiece::cover

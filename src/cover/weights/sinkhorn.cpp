#include "cover/weights/sinkhorn.hpp"

#include <algorithm>
#include <cmath>

#include "support/estimates.hpp"
#include "support/vectors.hpp"

namespace setpiece::cover {
namespace {

using Block = Sinkhorn::Block;
constexpr std::size_t lanes = Sinkhorn::lanes;
constexpr std::size_t degree = TripleProblem::max_degree;
// Above this many blocks, the weights outgrow the processor's cache and threads pay.
constexpr std::size_t large = 4000;
constexpr double spare_weight = 1e30;

// Items of kind 2 are read in no useful order, so a problem too large for the cache prefetches
// them.
template <class Value>
[[gnu::always_inline]] inline void prefetch_thirds(std::span<const Block> blocks,
                                                   const Block& block, const Value* values) {
  constexpr std::size_t ahead = 3;

  const std::size_t coming = &block - blocks.data() + ahead;
  if (blocks.size() <= large || coming >= blocks.size()) return;
  for (const auto& items : blocks[coming].third) {
    for (const Item item : items) __builtin_prefetch(values + item);
  }
}

// Balances kind 0, which needs no weights of its own, and sums the shares of kind 1.
SETPIECE_KERNEL void balance_first_kind(std::span<Block> blocks, const double* __restrict weight,
                                        float* __restrict sum) {
  for (Block& block : blocks) {
    prefetch_thirds(blocks, block, weight);
    Sinkhorn::ByOption<double> option_weight;
    for (std::size_t nth = 0; nth < degree; ++nth) {
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        option_weight[nth][lane] = weight[block.second[nth][lane]] + weight[block.third[nth][lane]];
      }
    }
#pragma omp simd
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      double least = option_weight[0][lane];
      for (std::size_t nth = 1; nth < degree; ++nth) {
        least = option_weight[nth][lane] < least ? option_weight[nth][lane] : least;
      }
      float total = 0;
      for (std::size_t nth = 0; nth < degree; ++nth) {
        total += block.share[nth][lane] =
            two_to_the_minus(static_cast<float>(option_weight[nth][lane] - least));
      }
      const float scale = 1 / total;
      for (std::size_t nth = 0; nth < degree; ++nth) block.share[nth][lane] *= scale;
    }
    for (std::size_t nth = 0; nth < degree; ++nth) {
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        sum[block.second[nth][lane]] += block.share[nth][lane];
      }
    }
  }
}

// Balances kind 1, and sums the shares of kind 2.
SETPIECE_KERNEL void balance_second_kind(std::span<const Block> blocks, float* sum) {
  for (const Block& block : blocks) {
    prefetch_thirds(blocks, block, sum);
    Sinkhorn::ByOption<float> share;
    for (std::size_t nth = 0; nth < degree; ++nth) {
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        share[nth][lane] = sum[block.second[nth][lane]];
      }
    }
    // This loop is separate from the lookups, or the compiler would divide one lane at a time.
    for (std::size_t nth = 0; nth < degree; ++nth) {
#pragma omp simd
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        share[nth][lane] = block.share[nth][lane] / share[nth][lane];
      }
    }
    for (std::size_t nth = 0; nth < degree; ++nth) {
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        sum[block.third[nth][lane]] += share[nth][lane];
      }
    }
  }
}

SETPIECE_KERNEL void add_both_ways(std::size_t count, float* __restrict one,
                                   float* __restrict other) {
  for (std::size_t item = 0; item < count; ++item) other[item] = one[item] += other[item];
}

// Moves the weights, and returns the total imbalance. That is summed in integers, as a sum of
// floats would depend on the width of the vectors.
SETPIECE_KERNEL double advance(std::size_t count, Sinkhorn::Pace pace, double* __restrict weight,
                               double* __restrict previous, const float* __restrict sum) {
  constexpr float units_per_bit = 1 << 20;
  std::int64_t imbalance = 0;
#pragma omp simd reduction(+ : imbalance)
  for (std::size_t item = 0; item < count; ++item) {
    const float step = binary_log(sum[item]);
    const double balanced = weight[item] + step;
    weight[item] = pace.growth * (balanced + pace.momentum * (balanced - previous[item]));
    previous[item] = balanced;
    imbalance += static_cast<std::int32_t>(std::abs(step) * units_per_bit);
  }
  return static_cast<double>(imbalance) / units_per_bit;
}

}  // namespace

// Each entry of a block has a spare item of its own, so that missing options do not all wait to add
// to one sum.
Sinkhorn::Sinkhorn(const TripleState& state)
    : items_(state.problem().item_count()),
      blocks_((state.problem().size() + lanes - 1) / lanes),
      weight_(items_ + 2 * degree * lanes),
      previous_(items_),
      sums_(blocks_.size() > large ? 2 : 1, std::vector<float>(weight_.size())) {
  std::fill_n(&weight_[items_], 2 * degree * lanes, spare_weight);
  follow(state);
}

void Sinkhorn::follow(const TripleState& state) {
  const TripleProblem& problem = state.problem();
  for (Item item = 0; item < blocks_.size() * lanes; ++item) {
    Block& block = blocks_[item / lanes];
    const std::size_t lane = item % lanes;
    std::size_t nth = 0;
    for (const Option option :
         item < problem.size() ? problem.options_of(item) : std::span<const Option>()) {
      if (!state.is_live(option)) continue;
      block.second[nth][lane] = problem.items_of(option)[1];
      block.third[nth++][lane] = problem.items_of(option)[2];
    }
    for (; nth < degree; ++nth) {
      block.second[nth][lane] = static_cast<Item>(items_ + nth * lanes + lane);
      block.third[nth][lane] = block.second[nth][lane] + degree * lanes;
    }
  }
}

// A large problem goes in two halves, each with sums of its own. It is halved on one thread
// too, so that the weights, and with them the first solution found, do not depend on the threads.
void Sinkhorn::pass(Pace pace, Meter& meter) {
  const std::size_t size = items_ / 3;
  const std::size_t halves = sums_.size();
  const auto blocks_of = [&](std::size_t half) {
    const std::size_t first = blocks_.size() * half / halves;
    return std::span(blocks_).subspan(first, blocks_.size() * (half + 1) / halves - first);
  };
  const auto pool_sums = [&](std::size_t kind) {
    meter.run_slices(halves == 2 ? 2 : 0, [&](std::size_t half) {
      const std::size_t first = kind * size + half * (size / 2);
      vectorised<add_both_ways>((size + half) / 2, &sums_[0][first], &sums_[1][first]);
    });
    meter.work(items_ / 2);
  };
  meter.run_slices(halves, [&](std::size_t half) {
    std::vector<float>& sum = sums_[half];
    std::fill_n(&sum[size], 2 * size, 0.0F);
    std::fill_n(&sum[items_], 2 * degree * lanes, 1.0F);
    vectorised<balance_first_kind>(blocks_of(half), weight_.data(), sum.data());
  });
  pool_sums(1);
  meter.run_slices(halves, [&](std::size_t half) {
    vectorised<balance_second_kind>(blocks_of(half), sums_[half].data());
  });
  pool_sums(2);
  std::array<double, 2> imbalances = {};
  meter.run_slices(halves, [&](std::size_t half) {
    const std::size_t first = size + half * size;
    imbalances[half] = vectorised<advance>(2 * size / halves, pace, &weight_[first],
                                           &previous_[first], &sums_[half][first]);
  });
  imbalance_ = (imbalances[0] + imbalances[1]) / static_cast<double>(2 * size);
}

}  // namespace setpiece::cover

#include "cover/weights/sinkhorn.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "support/estimates.hpp"
#include "support/vectors.hpp"

namespace setpiece::cover {
namespace {

using Block = Sinkhorn::Block;
using Shares = Sinkhorn::ByOption<float>;
constexpr std::size_t lanes = Sinkhorn::lanes;
constexpr std::size_t degree = TripleProblem::max_degree;
// Each entry of a block has spares of its own, so that missing options do not wait for each other.
constexpr std::size_t spares = degree * lanes;
constexpr float spare_weight = 1e30F;
// Above this many blocks, threads pay.
constexpr std::size_t large = 4000;
// With their messages, this many items fit in a second-level cache.
constexpr std::size_t items_per_bin = 1U << 14U;
// Two cache lines of messages.
constexpr std::size_t prefetched_ahead = 32;
// Imbalance is summed in integers, as a sum of floats would depend on the width of the vectors.
constexpr float units_per_bit = 1 << 20;

// The weights of a block's options, less those of kind 0.
[[gnu::always_inline]] inline Shares weights_in(const Block& block, const float* weight,
                                                const float* messages) {
  Shares weights;
  for (std::size_t nth = 0; nth < degree; ++nth) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      weights[nth][lane] = weight[block.second[nth][lane]] + messages[block.message[nth][lane]];
    }
  }
  return weights;
}

[[gnu::always_inline]] inline float least_in(const Shares& weights, std::size_t lane) {
  float least = weights[0][lane];
  for (std::size_t nth = 1; nth < degree; ++nth) {
    least = weights[nth][lane] < least ? weights[nth][lane] : least;
  }
  return least;
}

// Balances kind 0, which needs no weights of its own, and sums the shares of kind 1.
[[gnu::always_inline]] inline void balance_first_kind(const Block& block, const Shares& weights,
                                                      Shares& __restrict share,
                                                      float* __restrict sum) {
#pragma omp simd
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    const float least = least_in(weights, lane);
    float total = 0;
    for (std::size_t nth = 0; nth < degree; ++nth) {
      total += share[nth][lane] = two_to_the_minus(weights[nth][lane] - least);
    }
    const float scale = 1 / total;
    for (std::size_t nth = 0; nth < degree; ++nth) share[nth][lane] *= scale;
  }
  for (std::size_t nth = 0; nth < degree; ++nth) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      sum[block.second[nth][lane]] += share[nth][lane];
    }
  }
}

// Balances kind 1, and sends the shares to kind 2.
[[gnu::always_inline]] inline void balance_second_kind(const Block& block, const Shares& share,
                                                       const float* sum,
                                                       float* __restrict messages) {
  Shares balanced;
  for (std::size_t nth = 0; nth < degree; ++nth) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      balanced[nth][lane] = sum[block.second[nth][lane]];
    }
  }
  // This loop is separate from the lookups, or the compiler would divide one lane at a time.
  for (std::size_t nth = 0; nth < degree; ++nth) {
#pragma omp simd
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      balanced[nth][lane] = share[nth][lane] / balanced[nth][lane];
    }
  }
  for (std::size_t nth = 0; nth < degree; ++nth) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      messages[block.message[nth][lane]] = balanced[nth][lane];
    }
  }
}

// The bins are more streams than the processor follows by itself.
[[gnu::always_inline]] inline void prefetch_messages(const Block& block, const float* messages) {
  for (const std::uint32_t message : block.message[0])
    __builtin_prefetch(messages + message + prefetched_ahead);
}

// Kind 1 follows kind 0 at the distance of the ring, where its sums are complete and the blocks are
// still in the cache. The last blocks are left in the ring.
SETPIECE_KERNEL void balance_blocks(std::span<const Block> blocks, std::span<Shares> ring,
                                    const float* weight, float* sum, float* messages) {
  for (std::size_t at = 0, turn = 0; at < blocks.size(); ++at) {
    if (blocks.size() > large / 2) prefetch_messages(blocks[at], messages);
    const Shares weights = weights_in(blocks[at], weight, messages);
    if (at >= ring.size()) balance_second_kind(blocks[at - ring.size()], ring[turn], sum, messages);
    balance_first_kind(blocks[at], weights, ring[turn], sum);
    if (++turn == ring.size()) turn = 0;
  }
}

SETPIECE_KERNEL void empty_ring(std::span<const Block> blocks, std::span<const Shares> ring,
                                const float* sum, float* messages) {
  for (std::size_t at = blocks.size() - ring.size(); at < blocks.size(); ++at) {
    balance_second_kind(blocks[at], ring[at % ring.size()], sum, messages);
  }
}

SETPIECE_KERNEL void add_both_ways(std::size_t count, float* __restrict one,
                                   float* __restrict other) {
  for (std::size_t item = 0; item < count; ++item) other[item] = one[item] += other[item];
}

SETPIECE_KERNEL void send_weights(std::span<const std::uint16_t> items,
                                  const float* __restrict weight, float* __restrict messages) {
#pragma GCC unroll 8
  for (std::size_t at = 0; at < items.size(); ++at) messages[at] = weight[items[at]];
}

void sum_shares(std::span<const std::uint16_t> items, const float* __restrict messages,
                float* __restrict sum) {
#pragma GCC unroll 8
  for (std::size_t at = 0; at < items.size(); ++at) sum[items[at]] += messages[at];
}

// Moves the weights, and returns the total imbalance. The lead is never found by subtracting
// weights, so momentum does not amplify their rounding.
SETPIECE_KERNEL std::int64_t advance(std::size_t count, Sinkhorn::Pace pace,
                                     float* __restrict weight, float* __restrict lead,
                                     const float* __restrict sum) {
  const auto gain = static_cast<float>(pace.growth - 1);
  const auto momentum = static_cast<float>(pace.growth * pace.momentum);
  std::int64_t imbalance = 0;
#pragma omp simd reduction(+ : imbalance)
  for (std::size_t item = 0; item < count; ++item) {
    const float step = binary_log(sum[item]);
    lead[item] = gain * (weight[item] + step) + momentum * (lead[item] + step);
    weight[item] += step + lead[item];
    imbalance += static_cast<std::int32_t>(std::abs(step) * units_per_bit);
  }
  return imbalance;
}

struct Spread {
  double least = 0;  // the sum, over the items of kind 0, of their lightest option's weight
  float widest = 0;  // the most that an option outweighs that one by
};

SETPIECE_KERNEL Spread spread_of(std::span<const Block> blocks, const float* weight,
                                 const float* messages) {
  std::array<double, lanes> leasts = {};
  std::array<float, lanes> widest = {};
  for (const Block& block : blocks) {
    prefetch_messages(block, messages);
    const Shares weights = weights_in(block, weight, messages);
#pragma omp simd
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const float least = least_in(weights, lane);
      leasts[lane] += least < spare_weight ? least : 0;
      for (std::size_t nth = 0; nth < degree; ++nth) {
        const float excess = weights[nth][lane] < spare_weight ? weights[nth][lane] - least : 0;
        widest[lane] = excess > widest[lane] ? excess : widest[lane];
      }
    }
  }
  return {std::accumulate(leasts.begin(), leasts.end(), 0.0), std::ranges::max(widest)};
}

// The most blocks from one option of an item of kind 1 to another. On a board, that is two rows.
std::size_t reach_of_second_kind(const TripleProblem& problem) {
  std::size_t reach = 0;
  for (Item item = problem.size(); item < 2 * problem.size(); ++item) {
    std::size_t first = SIZE_MAX;
    std::size_t last = 0;
    for (const Option option : problem.options_of(item)) {
      const std::size_t block = problem.items_of(option)[0] / lanes;
      first = std::min(first, block);
      last = std::max(last, block);
    }
    if (first < last) reach = std::max(reach, last - first);
  }
  return reach;
}

}  // namespace

Sinkhorn::Sinkhorn(const TripleState& state)
    : size_(state.problem().size()),
      halves_(size_ > large * lanes ? 2 : 1),
      weight_(3 * size_ + spares),
      lead_(3 * size_),
      third_sums_(size_) {
  std::fill_n(&weight_[3 * size_], spares, spare_weight);
  const std::size_t blocks = (size_ + lanes - 1) / lanes;
  const std::size_t reach = reach_of_second_kind(state.problem());
  for (std::size_t half = 0; half < halves_.size(); ++half) {
    const std::size_t own = (blocks + half) / halves_.size();
    halves_[half] = {std::vector<Block>(own), std::vector<float>(weight_.size()),
                     std::vector<Shares>(std::min(own, reach + 1))};
  }
  follow(state);
}

void Sinkhorn::follow(const TripleState& state) {
  const TripleProblem& problem = state.problem();
  const std::size_t bins = (size_ + items_per_bin - 1) / items_per_bin;
  bin_start_.assign(bins + 1, 0);
  for (Item item = 0; item < size_; ++item) {
    bin_start_[item / items_per_bin + 1] += state.choices(2 * size_ + item);
  }
  std::partial_sum(bin_start_.begin(), bin_start_.end(), bin_start_.begin());
  item_in_bin_.resize(bin_start_.back());
  messages_.assign(bin_start_.back() + 2 * spares + 2 * prefetched_ahead, 0);

  std::vector<std::uint32_t> next_message = bin_start_;
  const auto fill = [&](Block& block, std::size_t first_item, std::size_t first_spare) {
    for (std::size_t lane = 0, item = first_item; lane < lanes; ++lane, ++item) {
      std::size_t nth = 0;
      for (const Option option :
           item < size_ ? problem.options_of(item) : std::span<const Option>()) {
        if (!state.is_live(option)) continue;
        const std::size_t third = problem.items_of(option)[2] - 2 * size_;
        const std::uint32_t message = next_message[third / items_per_bin]++;
        item_in_bin_[message] = static_cast<std::uint16_t>(third % items_per_bin);
        block.second[nth][lane] = problem.items_of(option)[1];
        block.message[nth++][lane] = message;
      }
      for (; nth < degree; ++nth) {
        block.second[nth][lane] = static_cast<Item>(3 * size_ + nth * lanes + lane);
        block.message[nth][lane] = static_cast<std::uint32_t>(first_spare + nth * lanes + lane);
      }
    }
  };
  const std::size_t last_block = (size_ - 1) / lanes;
  for (std::size_t half = 0; half < halves_.size(); ++half) {
    const std::size_t first_spare = bin_start_.back() + half * (spares + prefetched_ahead);
    for (std::size_t at = 0; Block & block : halves_[half].blocks) {
      fill(block, lanes * (half == 0 ? at : last_block - at), first_spare);
      ++at;
    }
  }
  for (std::size_t bin = 0; bin < bins; ++bin) post_weights(bin);
}

void Sinkhorn::post_weights(std::size_t bin) {
  const float* const weight = &weight_[2 * size_ + bin * items_per_bin];
  vectorised<send_weights>(items_in(bin), weight, &messages_[bin_start_[bin]]);
}

std::int64_t Sinkhorn::advance_bin(std::size_t bin, Pace pace) {
  const std::size_t first = bin * items_per_bin;
  const std::size_t count = std::min(items_per_bin, size_ - first);
  float* const sum = &third_sums_[first];
  std::fill_n(sum, count, 0.0F);
  sum_shares(items_in(bin), &messages_[bin_start_[bin]], sum);
  const std::int64_t imbalance =
      vectorised<advance>(count, pace, &weight_[2 * size_ + first], &lead_[2 * size_ + first], sum);
  post_weights(bin);
  return imbalance;
}

void Sinkhorn::pass(Pace pace, Meter& meter) {
  const std::size_t halves = halves_.size();
  const auto items_of = [&](std::size_t half) {
    const std::size_t first = size_ * half / halves;
    return std::pair(size_ + first, size_ * (half + 1) / halves - first);
  };
  meter.run_slices(halves, [&](std::size_t half) {
    auto& [blocks, sums, shares] = halves_[half];
    std::fill_n(&sums[size_], size_, 0.0F);
    std::fill_n(&sums[3 * size_], spares, 1.0F);
    vectorised<balance_blocks>(blocks, shares, weight_.data(), sums.data(), messages_.data());
  });
  meter.run_slices(halves == 2 ? 2 : 0, [&](std::size_t half) {
    const auto [first, count] = items_of(half);
    vectorised<add_both_ways>(count, &halves_[0].sums[first], &halves_[1].sums[first]);
  });
  std::array<std::int64_t, 2> imbalances = {};
  meter.run_slices(halves, [&](std::size_t half) {
    auto& [blocks, sums, shares] = halves_[half];
    vectorised<empty_ring>(blocks, shares, sums.data(), messages_.data());
    const auto [first, count] = items_of(half);
    imbalances[half] =
        vectorised<advance>(count, pace, &weight_[first], &lead_[first], &sums[first]);
  });
  const std::size_t bins = bin_start_.size() - 1;
  meter.run_slices(halves, [&](std::size_t half) {
    for (std::size_t bin = half; bin < bins; bin += halves)
      imbalances[half] += advance_bin(bin, pace);
  });
  meter.work(3 * size_);
  imbalance_ = static_cast<double>(imbalances[0] + imbalances[1]) / units_per_bit /
               static_cast<double>(2 * size_);
}

// An option dies if it outweighs its item's lightest by more than the total. The margin is for
// rounding.
bool Sinkhorn::may_kill(Meter& meter) const {
  constexpr double margin = 1.25;
  std::array<Spread, 2> spreads = {};
  meter.run_slices(halves_.size(), [&](std::size_t half) {
    spreads[half] = vectorised<spread_of>(halves_[half].blocks, weight_.data(), messages_.data());
  });
  meter.work(size_);
  const double total = std::accumulate(&weight_[size_], &weight_[3 * size_], 0.0) -
                       spreads[0].least - spreads[1].least;
  return !(total > 1 + margin * std::max(spreads[0].widest, spreads[1].widest));
}

}  // namespace setpiece::cover

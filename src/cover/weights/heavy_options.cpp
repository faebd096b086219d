#include "cover/weights/heavy_options.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <vector>

// An option weighs the sum of its items. A solution holds each open item once, so its options weigh
// the same total whichever solution it is. Give each item of kind 0 the weight that makes its
// lightest live option weigh 0: then no option weighs less than 0, and one that outweighs the
// total is in no solution. Integers keep the test exact.
namespace setpiece::cover {
namespace {

// |weight| <= 2^56, so an option fits in 64 bits and 2^32 items fit in 128.
__extension__ using Total = __int128;
constexpr double widest = 0x1p40;
constexpr double fine_resolution = 0x1p16;
// A proof step lists a weight for every item of its part. On a large part the weights are therefore
// rounded to fewer digits, and the step is taken only if it kills a good share of the options.
constexpr double coarse_resolution = 0x1p4;
constexpr std::uint32_t options_of_a_short_step = 20'000;

std::int64_t to_integer(double weight, double resolution) {
  if (std::isnan(weight)) return 0;
  return static_cast<std::int64_t>(std::clamp(weight, -widest, widest) * resolution);
}

constexpr std::size_t most_slices = 16;

template <class Visit>
void for_each_slice(std::uint32_t count, Meter& meter, Visit visit) {
  constexpr std::uint32_t least_per_slice = 20'000;  // fewer are not worth a thread
  const std::uint64_t slices = std::clamp<std::uint64_t>(count / least_per_slice, 1, most_slices);
  meter.run_slices(slices, [&](std::size_t slice) {
    visit(slice, static_cast<std::uint32_t>(std::uint64_t{count} * slice / slices),
          static_cast<std::uint32_t>(std::uint64_t{count} * (slice + 1) / slices));
  });
  meter.work(8 * std::uint64_t{count});
}

class IntegerWeights {
 public:
  IntegerWeights(const TripleState& state, std::span<const float> proposal, double resolution)
      : state_(state), problem_(state.problem()), weight_(proposal.size()) {
    std::ranges::transform(proposal, weight_.begin(),
                           [&](double weight) { return to_integer(weight, resolution); });
  }

  [[nodiscard]] std::int64_t weight_of(Option option) const {
    const auto [first, second, third] = problem_.items_of(option);
    return weight_[first] + weight_[second] + weight_[third];
  }

  // Sets the weights of kind 0. A settled option then weighs 0, so it adds nothing to the total.
  void rebalance(Meter& meter) {
    std::array<Total, most_slices> totals = {};
    std::array<std::int64_t, most_slices> heaviest = {};
    for_each_slice(problem_.size(), meter, [&](std::size_t slice, Item first, Item end) {
      Total total = 0;
      std::int64_t widest_spread = 0;
      for (Item item = first; item < end; ++item) {
        widest_spread = std::max(widest_spread, lighten(item));
        total +=
            weight_[item] + weight_[item + problem_.size()] + weight_[item + 2 * problem_.size()];
      }
      totals[slice] = total;
      heaviest[slice] = widest_spread;
    });
    total_ = std::accumulate(totals.begin(), totals.end(), Total{0});
    heaviest_ = std::ranges::max(heaviest);
  }

  [[nodiscard]] std::vector<Option> heavy_options(Meter& meter) const {
    std::vector<std::uint8_t> is_heavy(problem_.option_count());
    for_each_slice(
        problem_.option_count(), meter, [&](std::size_t /*slice*/, Option first, Option end) {
          for (Option option = first; option < end; ++option)
            is_heavy[option] = state_.is_live(option) && weight_of(option) > total_ ? 1 : 0;
        });
    std::vector<Option> heavy;
    heavy.reserve(std::ranges::count(is_heavy, 1));
    for (Option option = 0; option < problem_.option_count(); ++option) {
      if (is_heavy[option] != 0) heavy.push_back(option);
    }
    return heavy;
  }

  [[nodiscard]] const std::vector<std::int64_t>& weights() const { return weight_; }
  [[nodiscard]] Total total() const { return total_; }
  [[nodiscard]] std::int64_t heaviest() const { return heaviest_; }

 private:
  // Returns the weight of the item's heaviest live option.
  std::int64_t lighten(Item item) {
    weight_[item] = 0;
    std::int64_t least = INT64_MAX;
    std::int64_t most = INT64_MIN;
    for (const Option option : problem_.options_of(item)) {
      if (!state_.is_live(option)) continue;
      least = std::min(least, weight_of(option));
      most = std::max(most, weight_of(option));
    }
    weight_[item] = -least;
    return most - least;
  }

  const TripleState& state_;
  const TripleProblem& problem_;
  std::vector<std::int64_t> weight_;
  Total total_ = 0;
  std::int64_t heaviest_ = 0;
};

}  // namespace

bool kill_heavy_options(TripleState& state, std::span<const float> weights, Steps* steps,
                        Meter& meter) {
  constexpr std::uint32_t options_per_useful_kill = 256;
  const std::uint32_t options = state.problem().option_count();
  const bool is_long_step = steps != nullptr && options > options_of_a_short_step;
  IntegerWeights rounded(state, weights, is_long_step ? coarse_resolution : fine_resolution);
  // Each kill can only lower the total, so go round again while a round kills a good share.
  for (bool worthwhile = true; worthwhile;) {
    rounded.rebalance(meter);
    if (rounded.heaviest() <= rounded.total()) return true;
    const std::vector<Option> heavy =
        rounded.total() < 0 ? std::vector<Option>() : rounded.heavy_options(meter);
    if (is_long_step && rounded.total() >= 0 && heavy.size() <= options / options_per_useful_kill)
      return true;
    if (steps != nullptr) steps->emplace_back(weights_step(state, rounded.weights()));
    if (rounded.total() < 0) return false;
    const std::size_t before = state.kills();
    if (!state.kill_all(heavy)) return false;
    worthwhile = state.kills() - before > options / options_per_useful_kill;
  }
  return true;
}

}  // namespace setpiece::cover

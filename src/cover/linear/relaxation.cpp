#include "cover/linear/relaxation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/estimates.hpp"

// An option of weight w has the share 2^-w, or 1 at most. A *pass* sets each item's weight in turn
// so that its options' shares sum to within its bounds. That is coordinate ascent on the dual of
// the greatest entropy, and is Sinkhorn's iteration where all bounds are 1. If no shares can meet
// the bounds, the weights drift without end, in the direction of a certificate.
namespace setpiece::cover {
namespace {

constexpr int most_passes = 4000;
// The test costs a few passes, so it comes after this many, and then at growing intervals.
constexpr int passes_between_tests = 4;
constexpr double most_momentum = 0.99;
// Shares that miss the bounds by less than this, over all items, are taken to be a solution.
constexpr double negligible_miss = 0.02;
// In bits. It keeps shares within a float's range.
constexpr double longest_step = 16;
// Weights are rounded so that the largest is this, and once they refute, as coarsely as will do.
constexpr std::int64_t finest_scale = 1 << 20;
constexpr std::int64_t heaviest = (1 << 30) - 1;

class Relaxation final : public Refuter {
 public:
  explicit Relaxation(const ExactCover& problem) : problem_(problem) {}

  std::optional<Refutation> run(std::uint64_t budget, Meter& meter) override {
    for (auto* weights : {&weights_, &previous_, &tested_}) weights->resize(problem_.item_count());
    shares_.resize(problem_.option_count());
    for (const std::uint64_t end = meter.work_done() + budget;
         !has_given_up_ && meter.work_done() < end;) {
      const double miss = pass(meter);
      has_given_up_ = ++passes_ == most_passes || miss < negligible_miss;
      if (passes_ < next_test_) continue;
      next_test_ += passes_between_tests + passes_ / 4;
      std::vector<double> drift = std::exchange(tested_, weights_);
      for (Item item = 0; item < drift.size(); ++item) drift[item] = weights_[item] - drift[item];
      for (const std::vector<double>* proposal : {&drift, &weights_}) {
        if (!rounded(*proposal, finest_scale, meter)) continue;
        for (std::int64_t scale = 1;; scale = std::min(finest_scale, scale + 1 + scale / 3)) {
          if (std::optional<Refutation> found = rounded(*proposal, scale, meter)) return found;
        }
      }
    }
    return std::nullopt;
  }
  [[nodiscard]] bool has_given_up() const override { return has_given_up_; }

 private:
  // Returns how far the shares missed the bounds. Nesterov's momentum speeds the slow corrections,
  // and starts afresh when a pass goes against it. It is stable because the items are taken there
  // and back, which makes the pass symmetric.
  double pass(Meter& meter) {
    const double momentum = std::min(most_momentum, run_up_ / (run_up_ + 3));
    for (Item item = 0; item < weights_.size(); ++item) {
      const double last = std::exchange(previous_[item], weights_[item]);
      weights_[item] += momentum * (weights_[item] - last);
    }
    for (Option option = 0; option < shares_.size(); ++option) {
      double weight = 0;
      for (const auto [item, colour] : problem_.members_of(option))
        weight += colour == no_colour ? weights_[item] : 0;
      shares_[option] = two_to_the_minus(static_cast<float>(weight > 0 ? weight : 0));
    }
    meter.work(problem_.member_count() + 4 * shares_.size());
    double miss = 0;
    double agreement = 0;
    for (Item at = 1; at < 2 * weights_.size(); ++at) {
      const Item item = at <= weights_.size() ? at - 1 : 2 * problem_.item_count() - 1 - at;
      const double change = rescale(item);
      miss += std::abs(change);
      agreement -= change * (weights_[item] - previous_[item]);
      meter.work(25 + 2 * problem_.holders_of(item).size());
    }
    run_up_ = agreement < 0 ? 0 : run_up_ + 1;
    return miss;
  }

  // Moves the item's weight as near to 0 as its bounds allow. Returns the change in its shares.
  double rescale(Item item) {
    const auto [least, most] = problem_.bounds_of(item);
    float sum = 1e-20F;
    for (const auto [option, colour] : problem_.holders_of(item))
      sum += colour == no_colour ? shares_[option] : 0;
    double step = std::max<double>(-weights_[item], binary_log(sum / static_cast<float>(most)));
    if (least > 0) step = std::min<double>(step, binary_log(sum / static_cast<float>(least)));
    step = std::clamp(step, -longest_step, longest_step);
    if (step == 0) return 0;
    weights_[item] += step;
    const float half = two_to_the_minus(static_cast<float>(std::abs(step)));
    const float factor = step > 0 ? half : 1 / half;
    for (const auto [option, colour] : problem_.holders_of(item))
      shares_[option] = std::max(shares_[option] * (colour == no_colour ? factor : 1), 1e-30F);
    return double{sum} * (factor - 1);
  }

  std::optional<Refutation> rounded(const std::vector<double>& proposal, std::int64_t scale,
                                    Meter& meter) const {
    double largest = 1e-9;
    for (const double weight : proposal) largest = std::max(largest, std::abs(weight));
    Refutation refutation;
    for (Item item = 0; item < proposal.size(); ++item) {
      const double ratio = proposal[item] / largest;
      const std::int64_t weight =
          std::abs(ratio) <= 1 ? std::llround(ratio * static_cast<double>(scale)) : 0;  // or NaN
      refutation.weights.push_back(std::max(weight, lightest_of(item)));
    }
    meter.work(5 * problem_.member_count() + 30 * proposal.size());
    if (refutes(refutation, problem_)) return refutation;
    tighten(refutation.weights);
    return refutes(refutation, problem_) ? std::optional(std::move(refutation)) : std::nullopt;
  }

  // A negative weight on an item that is not needed would only weaken the inequality.
  [[nodiscard]] std::int64_t lightest_of(Item item) const {
    return problem_.bounds_of(item).least == 0 ? 0 : -heaviest;
  }

  // Sets each item's weight in turn so that its lightest option weighs 0.
  void tighten(std::vector<std::int64_t>& weights) const {
    std::vector<std::int64_t> of_option(problem_.option_count());
    for (Option option = 0; option < of_option.size(); ++option) {
      for (const auto [item, colour] : problem_.members_of(option))
        of_option[option] += colour == no_colour ? weights[item] : 0;
    }
    for (Item item = 0; item < weights.size(); ++item) {
      std::int64_t least = heaviest;
      for (const auto [option, colour] : problem_.holders_of(item))
        least = std::min(least, colour == no_colour ? of_option[option] : least);
      const std::int64_t change =
          std::clamp(weights[item] - least, lightest_of(item), heaviest) - weights[item];
      weights[item] += change;
      for (const auto [option, colour] : problem_.holders_of(item))
        of_option[option] += colour == no_colour ? change : 0;
    }
  }

  const ExactCover& problem_;
  std::vector<double> weights_;
  std::vector<double> previous_;  // before the last pass
  std::vector<double> tested_;    // at the last test
  std::vector<float> shares_;
  double run_up_ = 0;  // passes since the momentum started afresh
  int passes_ = 0;
  int next_test_ = passes_between_tests;
  bool has_given_up_ = false;
};

}  // namespace

std::unique_ptr<Refuter> start_relaxation(const ExactCover& problem) {
  return std::make_unique<Relaxation>(problem);
}

}  // namespace setpiece::cover

#include "cover/sweep/sweep_attempt.hpp"

#include <algorithm>
#include <utility>

#include "cover/sweep/memory_budget.hpp"
#include "cover/sweep/sweep.hpp"

namespace setpiece::cover {
namespace {

// Bits of state for each bit of entropy, until the sweep has measured its own figure.
constexpr double usual_yield = 0.75;
constexpr double least_yield = 0.02;
constexpr double most_yield = 1.5;
constexpr std::uint64_t states_to_calibrate = 300;
constexpr double usual_work_per_state = 60;
// Until states merge, their number is that of the partial solutions and says little about the
// frontier, so the measured yield is too low and the forecast is raised by this factor. Such a
// sweep is no better than a search anyway.
constexpr double penalty_without_merging = 25;
// Ordering gets this share of the work that the sweep is forecast to take, and of what it has
// taken.
constexpr double ordering_share_of_forecast = 0.3;
constexpr double ordering_share_of_work = 0.5;
constexpr double first_sweeping_share = 0.5;  // of the work of the first order
// A new order must promise to beat what is left of the old one by this much.
constexpr double gain_to_restart = 1.3;
// So many orders in a row that fit no key, or no memory, are taken to show that none will.
constexpr int most_failures = 4;

class SweepAttempt final : public Attempt {
 public:
  SweepAttempt(const ExactCover& part, Meter& meter) : part_(part), memory_(meter) {}

  std::optional<Answer> run(std::uint64_t budget, Meter& meter) override {
    // A stage cannot pause, so a long one waits until enough turns are saved up.
    credit_ += static_cast<double>(budget);
    while (credit_ > 0 && !has_given_up()) {
      const std::uint64_t before = meter.work_done();
      const bool orders = wants_another_order();
      if (orders) {
        try_another_order(meter);
      } else if (static_cast<double>(sweep_->next_work()) > 2 * credit_) {
        break;
      } else if (const std::optional<Count> count = take_stage(meter)) {
        return Answer{*count, {Derivation::Way::sweep, {}, order_.pivots}};
      }
      const auto work = static_cast<double>(meter.work_done() - before);
      // A forecast is worth little until the first order has been swept for a while.
      credit_ = orders && sweeping_work_ == 0 ? std::max(credit_, first_sweeping_share * work)
                                              : credit_ - work;
      (orders ? ordering_work_ : sweeping_work_) += work;
    }
    credit_ = std::max(credit_, 0.0);  // the portfolio has charged for any more
    if (sweep_) calibrate();
    return std::nullopt;
  }

  [[nodiscard]] std::optional<double> forecast() const override {
    if (!sweep_) return INFINITY;
    const double merging = (1 + sweep_->paths()) / static_cast<double>(1 + sweep_->states());
    return work_left_ * (1 + penalty_without_merging / (merging * merging * merging));
  }
  [[nodiscard]] bool has_given_up() const override { return failures_ >= most_failures; }

 private:
  [[nodiscard]] bool wants_another_order() const {
    return !sweep_ || (ordering_work_ < ordering_share_of_forecast * work_left_ &&
                       ordering_work_ < ordering_share_of_work * sweeping_work_);
  }

  [[nodiscard]] double states_left() const {
    return order_.states(yield_, sweep_->pivots_done(), order_.pivots.size());
  }

  void try_another_order(Meter& meter) {
    if (!finder_) finder_.emplace(part_);
    std::optional<Order> order = finder_->next(yield_, meter);
    if (order && sweep_ && gain_to_restart * order->states(yield_) > states_left()) return;
    const bool may_fit = order && (!is_too_large_ ||
                                   gain_to_restart * order->states(yield_) < order_.states(yield_));
    std::optional<Plan> plan =
        may_fit ? plan_sweep(part_, *order, memory_.most_bytes() - (sweep_ ? sweep_->bytes() : 0),
                             meter)
                : std::nullopt;
    if (!plan) {
      failures_ += sweep_ ? 0 : 1;
      return;
    }
    order_ = std::move(*order);
    sweep_.reset();
    sweep_ = Sweep::start(std::move(*plan), meter);
    memory_.use(sweep_->bytes());
    work_on_order_ = 0;
    is_too_large_ = false;
    calibrate();
  }

  std::optional<Count> take_stage(Meter& meter) {
    meter.enter("counting");
    const std::uint64_t before = meter.work_done();
    const bool fits = sweep_->take_stage(memory_.most_bytes(), meter);
    memory_.use(fits ? sweep_->bytes() : 0);
    if (!fits) {
      sweep_.reset();
      is_too_large_ = true;
      ++failures_;
      return std::nullopt;
    }
    work_on_order_ += static_cast<double>(meter.work_done() - before);
    return sweep_->count();
  }

  // Bisects for the yield that explains the states so far, and forecasts the rest with it.
  void calibrate() {
    const auto states = static_cast<double>(sweep_->states());
    if (sweep_->states() >= states_to_calibrate) {
      double low = least_yield;
      double high = most_yield;
      for (int halving = 0; halving < 8; ++halving) {
        yield_ = (low + high) / 2;
        const std::size_t done = sweep_->pivots_done();
        (order_.states(yield_, 0, done - std::min<std::size_t>(done, 1)) < states ? low : high) =
            yield_;
      }
      work_per_state_ = work_on_order_ / states;
    }
    work_left_ = std::max(work_per_state_ * states_left(),
                          static_cast<double>(sweep_->next_work() * sweep_->stages_of_pivot()));
  }

  const ExactCover& part_;
  MemoryBudget memory_;
  std::optional<OrderFinder> finder_;
  Order order_;
  std::unique_ptr<Sweep> sweep_;
  bool is_too_large_ = false;  // order_ ran out of memory
  int failures_ = 0;

  double credit_ = 0;
  double ordering_work_ = 0;
  double sweeping_work_ = 0;
  double work_on_order_ = 0;
  double yield_ = usual_yield;
  double work_per_state_ = usual_work_per_state;
  double work_left_ = 0;
};

}  // namespace

std::unique_ptr<Attempt> attempt_sweep(const ExactCover& part, Meter& meter) {
  return std::make_unique<SweepAttempt>(part, meter);
}

std::optional<Answer> sweep_within(const ExactCover& part, double probe, double most,
                                   Meter& meter) {
  constexpr double turn_growth = 0.25;
  SweepAttempt sweep(part, meter);
  const std::uint64_t start = meter.work_done();
  for (double granted = 0; !sweep.has_given_up();) {
    const double turn = 1 + turn_growth * std::max(granted, probe);
    if (auto answer = sweep.run(static_cast<std::uint64_t>(turn), meter)) return answer;
    granted += turn;
    const auto spent = static_cast<double>(meter.work_done() - start);
    if (std::max(granted, spent) > probe && spent + sweep.forecast().value_or(0) > most) break;
  }
  return std::nullopt;
}

}  // namespace setpiece::cover

#include "cover/linear/refutation.hpp"

#include <algorithm>
#include <utility>

#include "cover/linear/elimination.hpp"
#include "cover/linear/relaxation.hpp"

namespace setpiece::cover {
namespace {

// A sum has up to 2^32 terms, each below 2^62.
__extension__ using Total = __int128;

std::int64_t weight_of(const ExactCover& problem, Option option,
                       const std::vector<std::int64_t>& weights) {
  std::int64_t weight = 0;
  for (const auto [item, colour] : problem.members_of(option))
    weight += colour == no_colour ? weights[item] : 0;
  return weight;
}

bool is_incongruent(const Refutation& refutation, const ExactCover& problem) {
  const auto& [modulus, weights] = refutation;
  for (Option option = 0; option < problem.option_count(); ++option) {
    if (weight_of(problem, option, weights) % modulus != 0) return false;
  }
  std::int64_t total = 0;
  for (Item item = 0; item < problem.item_count(); ++item) {
    const auto [least, most] = problem.bounds_of(item);
    if (weights[item] != 0 && least != most) return false;
    total = (total + weights[item] * least) % modulus;
  }
  return total != 0;
}

bool is_too_heavy(const std::vector<std::int64_t>& weights, const ExactCover& problem) {
  Total lightest = 0;
  for (Option option = 0; option < problem.option_count(); ++option)
    lightest += std::min<std::int64_t>(0, weight_of(problem, option, weights));
  Total allowed = 0;
  for (Item item = 0; item < problem.item_count(); ++item) {
    const auto [least, most] = problem.bounds_of(item);
    allowed += Total{weights[item]} * (weights[item] < 0 ? least : most);
  }
  return lightest > allowed;
}

class RefutationAttempt final : public Attempt {
 public:
  RefutationAttempt(std::unique_ptr<Refuter> refuter, const ExactCover& part, const Goal& goal)
      : refuter_(std::move(refuter)), part_(part), goal_(goal) {}

  std::optional<Answer> run(std::uint64_t budget, Meter& meter) override {
    meter.enter("weighing");
    const std::optional<Refutation> refutation = refuter_->run(budget, meter);
    spent_ += static_cast<double>(budget);
    if (!refutation) return std::nullopt;
    Answer answer = {0};
    if (!goal_.is_for(Journal::Purpose::proof)) return answer;
    Imbalance step = {refutation->modulus};
    for (Item item = 0; item < part_.item_count(); ++item) {
      if (refutation->weights[item] != 0)
        step.weights.emplace_back(part_.labels()[item], refutation->weights[item]);
    }
    answer.derivation.steps.emplace_back(std::move(step));
    return answer;
  }
  [[nodiscard]] std::optional<double> forecast() const override { return std::nullopt; }
  // It succeeds early or not at all. A count is less often 0, and its other attempts lose more by
  // waiting.
  [[nodiscard]] double promise() const override {
    const double usual =
        usual_work + usual_work_per_member * static_cast<double>(part_.member_count());
    return std::max(least_promise, usual / (usual + spent_)) * (goal_.wants_few() ? 1 : 0.25);
  }
  [[nodiscard]] bool has_given_up() const override { return refuter_->has_given_up(); }

 private:
  static constexpr double usual_work = 500'000;
  static constexpr double usual_work_per_member = 200;
  static constexpr double least_promise = 1.0 / 16;

  std::unique_ptr<Refuter> refuter_;
  const ExactCover& part_;
  Goal goal_;
  double spent_ = 0;
};

}  // namespace

bool refutes(const Refutation& refutation, const ExactCover& problem) {
  return refutation.modulus == 0 ? is_too_heavy(refutation.weights, problem)
                                 : is_incongruent(refutation, problem);
}

std::unique_ptr<Attempt> attempt_refutation(std::unique_ptr<Refuter> refuter,
                                            const ExactCover& part, const Goal& goal) {
  return std::make_unique<RefutationAttempt>(std::move(refuter), part, goal);
}

std::optional<Refutation> refute(const ExactCover& problem, Meter& meter) {
  constexpr std::uint64_t to_the_end = UINT64_MAX / 2;
  std::optional<Refutation> refutation =
      start_elimination(problem, meter.memory())->run(to_the_end, meter);
  return refutation ? refutation : start_relaxation(problem)->run(to_the_end, meter);
}

}  // namespace setpiece::cover

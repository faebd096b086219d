#include "cover/symmetry/orbit_attempt.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cover/symmetry/scout.hpp"

namespace setpiece::cover {
namespace {

// A search can be shared among threads only once it has branched, so each starts with a short turn.
constexpr double first_case_turn = 100'000;
constexpr double most_forecast_per_work = 100;
// Attempts within attempts run on the call stack.
constexpr int deepest_case = 48;

class OrbitAttempt final : public Attempt {
 public:
  OrbitAttempt(const ExactCover& part, const Goal& goal, double memory, StartSearch start_search,
               bool is_forced, int depth)
      : goal_(goal),
        memory_(memory),
        start_search_(std::move(start_search)),
        is_forced_(is_forced),
        depth_(depth),
        scout_(part, is_forced),
        search_(start_search_(part, goal, memory)) {}

  // NOLINTNEXTLINE(misc-no-recursion)
  std::optional<Answer> run(std::uint64_t budget, Meter& meter) override {
    for (auto left = static_cast<double>(budget); left > 0;) {
      if (!cases_ && spent_ >= scout_.next_look()) look(meter);
      const std::uint64_t before = meter.work_done();
      std::optional<Answer> answer =
          cases_ ? run_case(left, meter)
                 : run_search(std::min(left, scout_.next_look() - spent_), meter);
      if (answer) return answer;
      const auto work = static_cast<double>(1 + meter.work_done() - before);
      spent_ += work;
      case_spent_ += work;
      left -= work;
    }
    return std::nullopt;
  }

  // A case's own forecast is wild at first, so it is held to a multiple of its work.
  [[nodiscard]] std::optional<double> forecast() const override {  // NOLINT(misc-no-recursion)
    if (!cases_) return search_->forecast();
    const double current =
        search_ ? std::min(search_->forecast().value_or(0), most_forecast_per_work * case_spent_)
                : 0;
    const double done = cases_->share_done();
    return current + (spent_ + current) * (1 - done) / done;
  }

 private:
  std::optional<Answer> run_search(double budget, Meter& meter) {  // NOLINT(misc-no-recursion)
    return search_->run(static_cast<std::uint64_t>(std::clamp(budget, 1.0, 0x1p62)), meter);
  }

  void look(Meter& meter) {  // NOLINT(misc-no-recursion)
    cases_ = scout_.look(spent_, search_->forecast().value_or(INFINITY), memory_ / 2, meter);
    if (!cases_) return;
    search_.reset();
    spent_ = 0;
  }

  // Returns the whole part's answer, if this turn gives it.
  std::optional<Answer> run_case(double budget, Meter& meter) {  // NOLINT(misc-no-recursion)
    if (!search_ && !start_case(meter)) return Answer{total_, {Derivation::Way::search}};
    std::optional<Answer> answer =
        run_search(std::min(budget, first_case_turn + 4 * case_spent_), meter);
    if (!answer) return std::nullopt;
    search_.reset();
    total_ += answer->count * case_->images.size();
    if (!goal_.cap || total_ < *goal_.cap) return std::nullopt;
    if (goal_.wants_witness)
      answer->witness.insert(answer->witness.end(), case_->chosen.begin(), case_->chosen.end());
    return Answer{*goal_.cap, {Derivation::Way::search}, std::move(answer->witness)};
  }

  bool start_case(Meter& meter) {
    case_ = cases_->next(meter);
    if (!case_) return false;
    Goal goal = goal_;
    if (goal.cap)
      goal.cap = (*goal.cap - total_.to_uint64().value() - 1) / case_->images.size() + 1;
    const double memory = std::max(memory_ - cases_->bytes() - case_->rest.bytes(), 0.0);
    search_ = case_->may_be_symmetric && depth_ < deepest_case
                  ? std::make_unique<OrbitAttempt>(case_->rest, goal, memory, start_search_,
                                                   is_forced_, depth_ + 1)
                  : start_search_(case_->rest, goal, memory);
    case_spent_ = 0;
    return true;
  }

  Goal goal_;
  double memory_;
  StartSearch start_search_;
  bool is_forced_;
  int depth_;
  SymmetryScout scout_;
  std::optional<OrbitCases> cases_;
  std::optional<OrbitCase> case_;
  std::unique_ptr<Attempt> search_;  // of the whole part, or of the case
  Count total_;                      // of the cases that are done
  double spent_ = 0;                 // since it last started
  double case_spent_ = 0;
};

}  // namespace

std::unique_ptr<Attempt> attempt_orbits(const ExactCover& part, const Goal& goal, double memory,
                                        StartSearch start_search, bool is_forced) {
  return std::make_unique<OrbitAttempt>(part, goal, memory, std::move(start_search), is_forced, 0);
}

}  // namespace setpiece::cover

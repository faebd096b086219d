#include "cover/search/restart_attempt.hpp"

#include <cmath>

#include "cover/search/search.hpp"

namespace setpiece::cover {
namespace {

// The first run has the work of a few descents, and each has a little more than the last.
constexpr double first_run_work_per_member = 30;
constexpr double run_growth = 1.2;

class RestartAttempt final : public Attempt {
 public:
  RestartAttempt(const ExactCover& part, const Goal& goal)
      : part_(part),
        goal_(goal),
        run_length_(first_run_work_per_member * static_cast<double>(part.member_count() + 1)) {}

  std::optional<Answer> run(std::uint64_t budget, Meter& meter) override {
    meter.enter("searching");
    for (const std::uint64_t end = meter.work_done() + budget; meter.work_done() < end;) {
      const std::uint64_t before = meter.work_done();
      if (work_left_ <= 0) restart(meter);
      if (tree_->is_finished()) return Answer{found_, {Derivation::Way::search}};
      if (!tree_->is_viable()) {
        tree_->retreat(meter);
      } else if (!tree_->state().is_solved()) {
        tree_->descend(meter);
      } else if (++found_ == goal_.cap) {
        Answer answer = {found_, {Derivation::Way::search}};
        if (goal_.wants_witness) tree_->state().append_chosen(answer.witness);
        return answer;
      } else {
        tree_->leave_node();
      }
      work_left_ -= static_cast<double>(meter.work_done() - before);
    }
    return std::nullopt;
  }

  // It succeeds early or not at all, so it asks for the smallest share of a portfolio.
  [[nodiscard]] std::optional<double> forecast() const override { return INFINITY; }

 private:
  void restart(Meter& meter) {
    tree_.emplace(part_, Random(++runs_));
    meter.work(part_.option_count() / 8 + part_.item_count());
    found_ = 0;
    work_left_ = run_length_ *= run_growth;
  }

  const ExactCover& part_;
  Goal goal_;
  std::optional<Backtrack> tree_;
  std::uint64_t runs_ = 0;
  std::uint64_t found_ = 0;
  double run_length_;
  double work_left_ = 0;
};

}  // namespace

std::unique_ptr<Attempt> attempt_restarts(const ExactCover& part, const Goal& goal) {
  return std::make_unique<RestartAttempt>(part, goal);
}

}  // namespace setpiece::cover

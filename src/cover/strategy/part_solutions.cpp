#include "cover/strategy/part_solutions.hpp"

#include <algorithm>

#include "cover/model/split.hpp"
#include "cover/strategy/solver.hpp"
#include "cover/strategy/tuning.hpp"

namespace setpiece::cover {

bool PartSolutions::list_on_bits(Meter& meter) {
  if (!techniques_.search || !bits_.suits(tree_.state())) return false;
  bits_.start(tree_.state(), meter);
  bits_.run(tuning::listing_work_on_bits, tuning::most_listed_on_bits, &below_, meter);
  if (!bits_.is_finished()) below_.clear();
  std::ranges::reverse(below_);
  return bits_.is_finished();
}

void PartSolutions::ask_solver(Mark subtree, Meter& meter) {
  tree_.return_to(subtree.depth, subtree.decided);
  preferred_.clear();
  for (Parts parts(tree_.state(), meter); !parts.empty();) {
    const std::optional<Solution> solution = find_solution(parts.take(meter), meter, techniques_);
    if (!solution) return preferred_.clear(), tree_.leave_node();
    preferred_.insert(preferred_.end(), solution->begin(), solution->end());
  }
  std::ranges::sort(preferred_);
  is_led_ = true;
}

bool PartSolutions::advance(Meter& meter) {
  if (!below_.empty()) below_.pop_back();
  if (!below_.empty()) return true;
  const auto patience = static_cast<std::uint64_t>(
      techniques_.search ? tuning::listing_patience +
                               tuning::listing_patience_per_member *
                                   static_cast<double>(tree_.state().problem().member_count())
                         : 0);
  // The largest subtree that has given no solution yet, and when to give it to the solver.
  std::optional<Mark> fresh;
  std::uint64_t deadline = meter.work_done() + patience;
  bool has_just_chosen = false;
  while (!tree_.is_finished()) {
    if (!tree_.is_viable()) {
      tree_.retreat(meter);
      if (fresh && tree_.depth() < fresh->depth) fresh.reset();
      has_just_chosen = false;
      continue;
    }
    if (!fresh) fresh = here();
    if (tree_.state().is_solved()) {
      tree_.leave_node();
      return found();
    }
    if (!is_led_ && meter.work_done() >= deadline) {
      ask_solver(*fresh, meter);
      deadline = meter.work_done() + patience;
    } else if (!is_led_ && has_just_chosen && list_on_bits(meter)) {
      tree_.leave_node();
      if (!below_.empty()) return found();
    } else {
      tree_.descend(meter, is_led_ ? &preferred_ : nullptr);
      has_just_chosen = true;
    }
  }
  tree_ = Backtrack(tree_.state().problem());
  preferred_ = first_;
  is_led_ = has_first_;
  return false;
}

bool PartSolutions::found() {
  is_led_ = false;
  if (!std::exchange(has_first_, true)) {
    append_to(first_);
    std::ranges::sort(first_);
  }
  return true;
}

void PartSolutions::append_to(Solution& solution) const {
  tree_.state().append_chosen(solution);
  if (!below_.empty()) solution.insert(solution.end(), below_.back().begin(), below_.back().end());
}

}  // namespace setpiece::cover

#include "cover/model/triple_state.hpp"

#include <algorithm>

namespace setpiece::cover {

TripleState::TripleState(const TripleProblem& problem, Meter* meter)
    : problem_(&problem),
      meter_(meter),
      live_(problem.option_count(), Life::live),
      live_of_(problem.item_count()) {
  for (Item item = 0; item < problem.item_count(); ++item) {
    for (const Option option : problem.options_of(item)) {
      ++live_of_[item].count;
      live_of_[item].mixed ^= option;
    }
    if (meter != nullptr) meter->work(2);
  }
}

bool TripleState::start() {
  queue_.clear();
  for (Item item = 0; item < problem_->item_count(); ++item) {
    if (choices(item) == 0) return false;
    if (choices(item) == 1) queue_.push_back(item);
  }
  return propagate(SIZE_MAX);
}

bool TripleState::kill(Option option) {
  queue_.clear();
  return !is_live(option) || (remove(option) && propagate(SIZE_MAX));
}

bool TripleState::kill_all(std::span<const Option> options) {
  trail_.reserve(problem_->option_count());
  for (const Option option : options) {
    if (meter_ != nullptr) meter_->work(2);
    queue_.clear();
    if (is_live(option) && !remove(option)) return false;
  }
  // Most options that are now forced have no rivals left. A scan in order finds the few that have.
  queue_.clear();
  for (Option option = 0; option < problem_->option_count(); ++option) {
    if (!is_live(option)) continue;
    const Triple& items = problem_->items_of(option);
    const auto [fewest, most] =
        std::minmax({choices(items[0]), choices(items[1]), choices(items[2])});
    if (fewest > 1 || most == 1) continue;
    queue_.push_back(*std::ranges::find(items, 1U, [&](Item item) { return choices(item); }));
  }
  return propagate(SIZE_MAX);
}

bool TripleState::choose(Option option, std::size_t most_kills) {
  queue_.clear();
  return is_live(option) && remove_rivals(option) && propagate(most_kills);
}

inline bool TripleState::remove(Option option) {
  live_[option] = Life::dead;
  trail_.push_back(option);
  bool possible = true;
  for (const Item item : problem_->items_of(option)) {
    LiveOptions& live = live_of_[item];
    live.mixed ^= option;
    if (--live.count == 1) queue_.push_back(item);
    possible &= live.count != 0;
  }
  return possible;
}

inline bool TripleState::remove_rivals(Option option) {
  for (const Item item : problem_->items_of(option)) {
    if (choices(item) == 1) continue;
    for (const Option rival : problem_->options_of(item)) {
      if (rival != option && is_live(rival) && !remove(rival)) return false;
    }
  }
  return true;
}

bool TripleState::propagate(std::size_t most_kills) {
  const std::size_t before = kills();
  for (std::size_t next = 0; next < queue_.size() && kills() - before <= most_kills; ++next) {
    if (meter_ != nullptr) meter_->work(8);
    if (!remove_rivals(chosen_for(queue_[next]))) return false;
  }
  return true;
}

void TripleState::undo_to(std::size_t kills) {
  for (; trail_.size() > kills; trail_.pop_back()) {
    const Option option = trail_.back();
    live_[option] = Life::live;
    for (const Item item : problem_->items_of(option)) {
      ++live_of_[item].count;
      live_of_[item].mixed ^= option;
    }
  }
}

void TripleState::append_chosen(Solution& solution) const {
  for (Item item = 0; item < problem_->size(); ++item) {
    if (choices(item) == 1) solution.push_back(problem_->names()[chosen_for(item)]);
  }
}

}  // namespace setpiece::cover

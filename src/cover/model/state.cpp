#include "cover/model/state.hpp"

#include <algorithm>

namespace setpiece::cover {

State::State(const ExactCover& problem, Meter* meter)
    : problem_(&problem),
      meter_(meter),
      fate_(problem.option_count(), Fate::open),
      need_(problem.item_count()),
      spare_(problem.item_count()) {
  for (Item item = 0; item < problem.item_count(); ++item) {
    const std::int64_t least = problem.bounds_of(item).least;
    need_[item] = static_cast<std::int32_t>(least);
    spare_[item] = static_cast<std::int32_t>(
        std::max<std::int64_t>(-1, std::ssize(problem.holders_of(item)) - least));
    needed_items_ += least > 0 ? 1 : 0;
  }
}

bool State::start() {
  queue_.clear();
  for (Item item = 0; item < problem_->item_count(); ++item) {
    if (spare_[item] < 0) return false;
    if (spare_[item] == 0) queue_.push_back(item);
  }
  return propagate();
}

bool State::kill(Option option) {
  queue_.clear();
  return is_open(option) ? remove(option) && propagate() : fate_[option] == Fate::dead;
}

bool State::choose(Option option) {
  queue_.clear();
  return is_open(option) ? take(option) && propagate() : fate_[option] == Fate::chosen;
}

inline bool State::remove(Option option) {
  fate_[option] = Fate::dead;
  trail_.push_back(option);
  bool possible = true;
  for (const Member& member : problem_->members_of(option)) {
    const std::int32_t spare = --spare_[member.item];
    if (spare == 0) queue_.push_back(member.item);
    possible &= spare >= 0;
  }
  return possible;
}

bool State::take(Option option) {
  fate_[option] = Fate::chosen;
  trail_.push_back(option);
  const std::span<const Member> members = problem_->members_of(option);
  for (const Member& member : members) {
    needed_items_ -= --need_[member.item] == 0 ? 1 : 0;
  }
  for (const auto [item, colour] : members) {
    if (taken(item) != problem_->bounds_of(item).most) continue;
    const std::size_t before = decided();
    const bool is_possible =
        std::ranges::all_of(problem_->holders_of(item), [&, own = colour](const Holder& rival) {
          return !is_open(rival.option) || can_share(own, rival.colour) || remove(rival.option);
        });
    if (meter_ != nullptr)
      meter_->work(4 + problem_->holders_of(item).size() +
                   (4 + 2 * members.size()) * (decided() - before));
    if (!is_possible) return false;
  }
  return true;
}

bool State::propagate() {
  for (std::size_t next = 0; next < queue_.size(); ++next) {  // NOLINT(*-loop-convert): it grows
    const Item item = queue_[next];
    for (const Holder& holder : problem_->holders_of(item)) {
      if (!is_needed(item)) break;
      if (is_open(holder.option) && !take(holder.option)) return false;
    }
  }
  return true;
}

void State::undo_to(std::size_t decided) {
  for (; trail_.size() > decided; trail_.pop_back()) {
    const Option option = trail_.back();
    if (fate_[option] == Fate::dead) {
      for (const Member& member : problem_->members_of(option)) ++spare_[member.item];
    } else {
      for (const Member& member : problem_->members_of(option)) {
        needed_items_ += need_[member.item]++ == 0 ? 1 : 0;
      }
    }
    fate_[option] = Fate::open;
  }
}

Bounds State::bounds_left(Item item) const {
  const auto [least, most] = problem_->bounds_of(item);
  return {least - std::min(least, taken(item)), most - std::min(most, taken(item))};
}

void State::append_chosen(Solution& solution) const {
  for (const Option option : trail_) {
    if (fate_[option] == Fate::chosen) solution.push_back(problem_->names()[option]);
  }
}

Item tightest_item(const State& state, Item first) {
  const Item end = state.problem().item_count();
  Item best = end;
  std::uint32_t fewest = UINT32_MAX;
  // Propagation leaves no item with fewer than two.
  for (Item item = first; item < end && fewest > 2; ++item) {
    if (state.choices(item) < fewest && state.is_needed(item)) {
      fewest = state.choices(item);
      best = item;
    }
  }
  return best;
}

}  // namespace setpiece::cover

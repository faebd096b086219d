#include "packing/enumeration.hpp"

#include <algorithm>
#include <utility>

#include "packing/largest.hpp"

namespace setpiece::packing {

Packings::Packings(std::shared_ptr<const SetPacking> problem, Packing first, bool is_largest)
    : problem_(std::move(problem)),
      parts_(*problem_),
      is_largest_(is_largest),
      roles_(problem_->option_count()),
      is_taken_(problem_->item_count()),
      is_reached_(problem_->option_count()),
      loose_(std::move(first)) {
  for (const Option option : loose_) roles_[option] = Role::loose;
}

bool Packings::is_live(Option option) const {
  return roles_[option] <= Role::loose &&
         std::ranges::none_of(problem_->items_of(option),
                              [&](Item item) { return is_taken_[item] != 0; });
}

void Packings::set_kept(Option option, bool is_kept) {
  roles_[option] = is_kept ? Role::kept : Role::banned;
  for (const Item item : problem_->items_of(option)) is_taken_[item] = is_kept ? 1 : 0;
}

std::vector<Option> Packings::region_around(Option lost, Meter& meter) {
  std::vector<Option> region;
  if (!is_largest_) {
    for (Option option = 0; option < problem_->option_count(); ++option, meter.work(2)) {
      if (is_live(option)) region.push_back(option);
    }
    return region;
  }
  const auto spread_from = [&](Option option) {
    for (const Item item : problem_->items_of(option)) {
      meter.work(problem_->holders_of(item).size());
      for (const Option rival : problem_->holders_of(item)) {
        if (is_reached_[rival] != 0 || !is_live(rival)) continue;
        is_reached_[rival] = 1;
        region.push_back(rival);
      }
    }
  };
  spread_from(lost);
  for (std::size_t next = 0; next < region.size();) spread_from(region[next++]);
  for (const Option option : region) is_reached_[option] = 0;
  std::ranges::sort(region);
  return region;
}

bool Packings::replace(Option lost, Meter& meter) {
  const std::vector<Option> region = region_around(lost, meter);
  const std::int64_t size = 1 + std::ranges::count_if(region, [&](Option option) {
                              return roles_[option] == Role::loose;
                            });
  if (std::ssize(region) < size) return false;
  std::optional<Packing> found =
      size == 1 ? Packing{region.front()} : find_packing(parts_.of(region, meter), size, meter);
  if (!found) return false;
  found->resize(size);
  for (const Option option : region) roles_[option] = Role::open;
  for (const Option option : *found) {
    roles_[option] = Role::loose;
    loose_.push_back(option);
  }
  return true;
}

bool Packings::advance(Meter& meter) {
  for (; !decided_.empty(); decided_.pop_back()) {
    const Option option = decided_.back();
    if (roles_[option] == Role::banned) {
      roles_[option] = Role::open;
      continue;
    }
    meter.add_nodes(1);
    set_kept(option, false);
    if (replace(option, meter)) return true;
    roles_[option] = Role::loose;
    loose_.push_back(option);
  }
  return false;
}

std::optional<Packing> Packings::next(Meter& meter) {
  if (std::exchange(has_started_, true) && !advance(meter)) return std::nullopt;
  // In order, so that the undecided options lie together and their components are small.
  std::ranges::sort(loose_);
  for (const Option option : std::exchange(loose_, {})) {
    if (roles_[option] != Role::loose) continue;
    set_kept(option, true);
    decided_.push_back(option);
  }
  Packing packing;
  for (const Option option : decided_) {
    if (roles_[option] == Role::kept) packing.push_back(option);
  }
  meter.work(4 * decided_.size());
  return packing;
}

}  // namespace setpiece::packing

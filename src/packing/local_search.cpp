#include "packing/local_search.hpp"

#include <algorithm>

namespace setpiece::packing {
namespace {

// An option that was swapped out stays out for up to this many steps, so that the search does not
// cycle.
constexpr std::uint64_t longest_tabu_tenure = 10;
constexpr int draws_for_a_swap = 6;
// After this many swaps for each chosen option with no gain, the packing is perturbed.
constexpr std::uint64_t patience = 4;

}  // namespace

void LocalSearch::RandomSet::insert(Option option) {
  place[option] = static_cast<std::uint32_t>(options.size());
  options.push_back(option);
}

void LocalSearch::RandomSet::erase(Option option) {
  place[options.back()] = place[option];
  options[place[option]] = options.back();
  options.pop_back();
}

LocalSearch::LocalSearch(const SetPacking& problem)
    : problem_(&problem),
      rivals_(problem),
      blockers_(problem.option_count()),
      taker_(problem.item_count(), matching::nobody),
      tabu_until_(problem.option_count()) {
  for (RandomSet* const pool : {&chosen_, &blocked_by_.front(), &blocked_by_.back()})
    pool->place.resize(problem.option_count());
  for (Option option = 0; option < problem.option_count(); ++option) blocked_by_[0].insert(option);
}

void LocalSearch::add(Option option, Meter& meter) {
  blocked_by_[0].erase(option);
  chosen_.insert(option);
  for (const Item item : problem_->items_of(option)) taker_[item] = option;
  for (const Option rival : rivals_.of(option, meter)) {
    const std::uint32_t before = blockers_[rival]++;
    if (before <= 1) blocked_by_[before].erase(rival);
    if (before == 0) blocked_by_[1].insert(rival);
  }
}

void LocalSearch::remove(Option option, Meter& meter) {
  chosen_.erase(option);
  blocked_by_[0].insert(option);
  for (const Item item : problem_->items_of(option)) taker_[item] = matching::nobody;
  for (const Option rival : rivals_.of(option, meter)) {
    const std::uint32_t after = --blockers_[rival];
    if (after == 0) blocked_by_[1].erase(rival);
    if (after <= 1) blocked_by_[after].insert(rival);
  }
}

void LocalSearch::force(Option option, Meter& meter) {
  if (problem_->items_of(option).empty()) return;
  for (const Item item : problem_->items_of(option)) {
    const Option taker = taker_[item];
    if (taker == matching::nobody) continue;
    tabu_until_[taker] = steps_ + 2 + random_.below(longest_tabu_tenure);
    remove(taker, meter);
  }
  add(option, meter);
}

void LocalSearch::keep_if_best() {
  if (chosen_.options.size() > best_.size()) best_ = chosen_.options;
}

void LocalSearch::step(Meter& meter) {
  ++steps_;
  meter.work(20);
  const auto any_of = [&](const RandomSet& pool) {
    return pool.options[random_.below(pool.options.size())];
  };
  if (!blocked_by_[0].options.empty()) {
    last_gain_ = steps_;
    return add(any_of(blocked_by_[0]), meter);
  }
  if (steps_ - last_gain_ < patience * chosen_.options.size() && !blocked_by_[1].options.empty()) {
    for (int draw = 0; draw < draws_for_a_swap; ++draw) {
      const Option option = any_of(blocked_by_[1]);
      if (tabu_until_[option] <= steps_) return force(option, meter);
    }
  }
  keep_if_best();
  last_gain_ = steps_;
  force(random_.below(problem_->option_count()), meter);
}

void LocalSearch::start_from(const Packing& packing, Meter& meter) {
  while (!chosen_.options.empty()) remove(chosen_.options.back(), meter);
  for (const Option option : packing) add(option, meter);
  last_gain_ = steps_;
  keep_if_best();
}

void LocalSearch::run(std::uint64_t budget, std::size_t enough, Meter& meter) {
  const std::uint64_t end = meter.work_done() + budget;
  try {
    while (meter.work_done() < end && chosen_.options.size() < enough) step(meter);
  } catch (...) {
    keep_if_best();  // the chosen are a packing at every moment
    throw;
  }
  keep_if_best();
}

}  // namespace setpiece::packing

#include "cover_problem/algorithm_x.hpp"

#include <algorithm>

namespace setpiece::cover_problem {

AlgorithmX::AlgorithmX(const CoverProblem& problem, Meter& meter) {
  const Table& table = Table::of(problem);
  const std::size_t items = table.items().size();
  // A copy of the table, and lists of holders that may be half empty.
  meter.require(128.0 * static_cast<double>(items) + 24.0 * table.option_count() +
                    24.0 * static_cast<double>(table.member_count()),
                "this problem");
  table_ = table;
  holders_.resize(items);
  times_taken_.resize(items);
  live_holders_.resize(items);
  is_live_.resize(table.option_count());
  for (std::uint32_t option = 0; option < table.option_count(); ++option) {
    meter.work(1 + table.members_of(option).size());
    if (table.is_ignored(option)) continue;
    is_live_[option] = true;
    for (const auto [item, colour] : table.members_of(option)) {
      holders_[item].push_back({option, colour});
      ++live_holders_[item];
    }
  }
}

std::optional<CoverSolution> AlgorithmX::next(Meter& meter) {
  if (std::exchange(has_started_, true) && !backtrack()) return std::nullopt;
  while (true) {
    const std::optional<std::uint32_t> item = tightest_item();
    meter.work(1 + holders_.size() + (item ? holders_[*item].size() : is_live_.size()));
    if (item && spare_options(*item) < 0) {
      if (!backtrack()) return std::nullopt;
    } else if (const std::optional<std::uint32_t> option = first_live(item)) {
      take(*option, meter);
    } else {
      break;
    }
  }
  CoverSolution solution;
  solution.reserve(choices_.size());
  for (const Choice& choice : choices_) solution.push_back(choice.option);
  std::ranges::sort(solution);
  return solution;
}

std::int64_t AlgorithmX::spare_options(std::uint32_t item) const {
  return std::int64_t{live_holders_[item]} + times_taken_[item] - table_.items()[item].least;
}

// Among the items that are still below their lower bounds.
std::optional<std::uint32_t> AlgorithmX::tightest_item() const {
  std::optional<std::uint32_t> best;
  for (std::uint32_t item = 0; item < holders_.size(); ++item) {
    if (times_taken_[item] >= table_.items()[item].least) continue;
    if (!best || spare_options(item) < spare_options(*best)) best = item;
  }
  return best;
}

// Once every lower bound is met, any live option may still be added.
std::optional<std::uint32_t> AlgorithmX::first_live(std::optional<std::uint32_t> item) const {
  if (item) {
    const auto is_live = [&](Holder holder) { return is_live_[holder.option]; };
    return std::ranges::find_if(holders_[*item], is_live)->option;
  }
  for (std::uint32_t option = 0; option < is_live_.size(); ++option) {
    if (is_live_[option]) return option;
  }
  return std::nullopt;
}

void AlgorithmX::take(std::uint32_t option, Meter& meter) {
  meter.add_nodes(1);
  choices_.push_back({option, hidden_.size()});
  hide(option);
  for (const auto [item, colour] : table_.members_of(option)) {
    const bool is_coloured = colour != Table::uncoloured;
    if (!is_coloured && ++times_taken_[item] < table_.items()[item].most) continue;
    for (const Holder other : holders_[item]) {
      if (is_live_[other.option] && (!is_coloured || other.colour != colour)) hide(other.option);
    }
    meter.work(holders_[item].size());
  }
}

void AlgorithmX::hide(std::uint32_t option) {
  is_live_[option] = false;
  hidden_.push_back(option);
  for (const Table::Member member : table_.members_of(option)) --live_holders_[member.item];
}

// Undoes the last choice, and rules its option out until the choice before is undone too.
bool AlgorithmX::backtrack() {
  if (choices_.empty()) return false;
  const Choice last = choices_.back();
  choices_.pop_back();
  for (; hidden_.size() > last.hidden_before; hidden_.pop_back()) {
    is_live_[hidden_.back()] = true;
    for (const Table::Member member : table_.members_of(hidden_.back())) {
      ++live_holders_[member.item];
    }
  }
  for (const auto [item, colour] : table_.members_of(last.option)) {
    if (colour == Table::uncoloured) --times_taken_[item];
  }
  hide(last.option);
  return true;
}

}  // namespace setpiece::cover_problem

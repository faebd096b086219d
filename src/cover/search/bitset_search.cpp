#include "cover/search/bitset_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#define SETPIECE_KERNEL_FILE "cover/search/bit_kernel.hpp"
#include "support/lanes/each_target.hpp"

namespace setpiece::cover {
namespace {

// A scan's cost grows with the items. A State's step costs the options that die, which are fewer
// the more items there are. The two break even about here.
constexpr std::uint32_t most_needed_items = 768;
// The kernel returns to the meter after this much work.
constexpr std::uint64_t work_between_checks = 1U << 17U;
// Running totals stay below half of this, so no difference from it passes for a small count.
constexpr std::uint64_t unknown_total = bit(63);

}  // namespace

void BitStack::begin_keys(BitLevel& level) {
  const bool can = !level.has_counted && level.words <= table.key_words();
  level.generation = can ? table.new_generation() : 0;
  if (!can) return;
  level.in_keys = {};
  std::copy_n(level.choice_point(0).live, level.words, level.in_keys.begin());
}

void BitStack::forget_totals() {
  found_earlier = 0;
  for (BitLevel& level : std::span(levels).first(height)) {
    for (std::size_t at = 0; at < level.depth; ++at)
      *level.choice_point(at).found_before = unknown_total;
  }
}

BitsetSearch::BitsetSearch(const ExactCover& problem, double memory, bool has_table, Target target)
    : problem_(&problem), memory_(memory), has_table_(has_table), target_(target) {
  const auto has_one_bound = [&](const Member& member) {
    return problem.bounds_of(member.item).least == problem.bounds_of(member.item).most;
  };
  for (Item item = 0; item < problem.item_count(); ++item) {
    counted_items_ += problem.bounds_of(item).is_counted() ? 1 : 0;
    most_depth_ += has_one_bound({item}) ? problem.bounds_of(item).most : 0;
  }
  for (Option option = 0; option < problem.option_count(); ++option)
    most_depth_ += std::ranges::none_of(problem.members_of(option), has_one_bound) ? 1 : 0;
}

// Masks and choice points, rivals, and columns. Later levels add less than as much again.
double BitsetSearch::bytes_for(const State& state) const {
  const std::size_t open = problem_->option_count() - state.decided();
  const auto options = static_cast<double>(open);
  const auto members = static_cast<double>(problem_->member_count());
  const auto depth = static_cast<double>(std::min<std::uint64_t>(most_depth_, open));
  const auto cached = static_cast<double>(std::min(open, 64 * BitLevel::most_cached_words));
  return (state.needed_items() + counted_items_ + 4 * depth) * options / 4 + cached * cached / 4 +
         (8 + 32 * options / problem_->option_count()) * members + 16.0 * problem_->item_count();
}

bool BitsetSearch::suits(const State& state) const {
  return state.needed_items() <= most_needed_items &&
         problem_->option_count() - state.decided() <= BitLevel::most_options &&
         state.needed_items() + counted_items_ <= BitLevel::most_items &&
         bytes_for(state) <= memory_;
}

void BitsetSearch::start(const State& state, Meter& meter) {
  if (!stack_.item_colours) {
    stack_.item_colours = std::make_shared<const ItemColours>(*problem_);
    meter.work(2 * problem_->member_count());
  }
  if (stack_.levels.empty()) stack_.levels.emplace_back();
  BitLevel& base = stack_.levels.front();
  base.sources.clear();
  base.item_sources.clear();
  for (Option option = 0; option < problem_->option_count(); ++option) {
    if (state.is_open(option)) base.sources.push_back(option);
  }
  std::vector<Bounds> bounds;
  for (Item item = 0; item < problem_->item_count(); ++item) {
    const Bounds left = state.bounds_left(item);
    if (left.least == 0 && (left.most == 0 || !problem_->bounds_of(item).is_counted())) continue;
    base.item_sources.push_back(item);
    bounds.push_back(left);
  }
  meter.work(problem_->option_count() / 2 + problem_->item_count() +
             build_base(base, *stack_.item_colours, bounds));
  stack_.height = 1;
  stack_.table.fit(base.words, has_table_ ? memory_ - bytes_for(state) : 0);
  stack_.begin_keys(base);
}

std::uint64_t BitsetSearch::run(std::uint64_t budget, std::uint64_t enough,
                                std::vector<Solution>* collected, Meter& meter) {
  stack_.collected = collected;
  std::uint64_t found = 0;
  for (std::uint64_t spent = 0; spent < budget && !is_finished() && found < enough;) {
    if (stack_.table.review() || stack_.found_earlier > unknown_total / 4) stack_.forget_totals();
    stack_.found = 0;
    stack_.enough = enough - found;
    const auto allowed = static_cast<std::int64_t>(std::min(budget - spent, work_between_checks));
    stack_.budget = allowed;
    SETPIECE_FOR_TARGET(target_, bit_kernel::run)(stack_);
    const auto work = static_cast<std::uint64_t>(allowed - stack_.budget);
    spent += work;
    found += stack_.found;
    stack_.found_earlier += stack_.found;
    meter.add_nodes(std::exchange(stack_.nodes, 0));
    meter.work(work);
  }
  return found;
}

double BitsetSearch::share_left() {
  double left = 0;
  double branch = 1;
  for (BitLevel& level : std::span(stack_.levels).first(stack_.height)) {
    if (level.is_at_root) return left + branch;
    for (std::size_t at = 0; at < level.depth; ++at) {
      branch /= level.choice_point(at).branches();
      left += branch * level.choice_point(at).branches_left();
    }
  }
  return left;
}

std::optional<BitsetSearch> BitsetSearch::split_off() {
  // The current branch must stay here, so the newest choice point is never given away.
  for (std::size_t height = 0; height < stack_.height; ++height) {
    BitLevel& level = stack_.levels[height];
    for (std::size_t at = 0; at + (height + 1 == stack_.height ? 1 : 0) < level.depth; ++at) {
      const ChoicePoint choice_point = level.choice_point(at);
      if (choice_point.branches_left() == 0) continue;
      stack_.forget_totals();
      BitsetSearch other = *this;
      other.stack_.height = height + 1;
      other.stack_.levels[height].depth = at + 1;
      choice_point.set_branches(choice_point.branches(), 0);
      return other;
    }
  }
  return std::nullopt;
}

}  // namespace setpiece::cover

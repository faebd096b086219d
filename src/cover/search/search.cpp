#include "cover/search/search.hpp"

#include <algorithm>
#include <utility>

namespace setpiece::cover {

void Backtrack::descend(Meter& meter, const Solution* solution) {
  const ExactCover& problem = state_.problem();
  const auto is_wanted = [&](Option option) {
    return state_.is_open(option) &&
           (solution == nullptr || std::ranges::binary_search(*solution, problem.names()[option]));
  };
  while (first_needed_ < problem.item_count() && !state_.is_needed(first_needed_)) ++first_needed_;
  // With a solution to follow, any item will do.
  const Item item = solution == nullptr ? tightest_item(state_, first_needed_) : first_needed_;
  Option option = 0;
  double choices = 2;
  if (item == problem.item_count()) {
    // No item is needed, so any open option may be chosen or not, and no branch is a dead end.
    while (!state_.is_open(option)) ++option;
    meter.work(option);
  } else {
    choices = state_.choices(item);
    // Looking on from the last choice keeps many choices of one item from being quadratic.
    const std::span<const Holder> holders = problem.holders_of(item);
    const bool goes_on = !decisions_.empty() && item == last_item_;
    std::size_t at = goes_on ? last_holder_ : 0;
    for (; !is_wanted(holders[at].option); meter.work(1))
      at = at + 1 == holders.size() ? 0 : at + 1;
    option = holders[at].option;
    last_item_ = item;
    last_holder_ = at;
  }
  meter.add_nodes(1);
  meter.work(20 + (choices > 2 && solution == nullptr ? problem.item_count() : item) -
             first_needed_);
  decisions_.push_back({option, first_needed_, state_.decided(), share_ - share_ / choices});
  share_ /= choices;
  state_.report_to(&meter);
  is_viable_ = state_.choose(option);
}

void Backtrack::retreat(Meter& meter) {
  const Decision last = decisions_.back();
  decisions_.pop_back();
  meter.work(10 + 4 * (state_.decided() - last.decided));
  state_.undo_to(last.decided);
  first_needed_ = last.first_needed;
  share_ = last.share_without;
  state_.report_to(&meter);
  is_viable_ = !last.is_given_away && state_.kill(last.option);
}

void Backtrack::return_to(std::size_t depth, std::size_t decided) {
  decisions_.resize(depth);
  state_.undo_to(decided);
  first_needed_ = 0;
  is_viable_ = true;
}

double Backtrack::share_after() const {
  double share = 0;
  for (const Decision& decision : decisions_)
    share += decision.is_given_away ? 0 : decision.share_without;
  return share;
}

std::optional<Backtrack> Backtrack::split_off() {
  const auto oldest = std::ranges::find(decisions_, false, &Decision::is_given_away);
  if (oldest == decisions_.end()) return std::nullopt;
  Backtrack other = *this;
  other.decisions_.resize(oldest - decisions_.begin() + 1);
  other.is_viable_ = false;
  oldest->is_given_away = true;
  return other;
}

std::uint64_t Search::run(std::uint64_t budget, std::uint64_t enough, Solution* witness,
                          Meter& meter) {
  const std::uint64_t end = meter.work_done() + budget;
  enough = std::min(enough, bit(63));  // counts from the transposition table could overflow
  std::uint64_t found = 0;
  std::vector<Solution> below;
  while (found < enough && !is_finished() && meter.work_done() < end) {
    if (!bits_.is_finished()) {
      found += bits_.run(end - meter.work_done(), enough - found,
                         witness == nullptr ? nullptr : &below, meter);
    } else if (!tree_.is_viable()) {
      tree_.retreat(meter);
    } else if (tree_.state().is_solved()) {
      ++found;
      tree_.leave_node();
    } else if (bits_.suits(tree_.state())) {
      bits_.start(tree_.state(), meter);
      tree_.leave_node();
    } else {
      tree_.descend(meter);
    }
  }
  if (witness != nullptr && found > 0) {
    tree_.state().append_chosen(*witness);
    if (!below.empty()) witness->insert(witness->end(), below[0].begin(), below[0].end());
  }
  return found;
}

std::optional<Search> Search::split_off() {
  if (std::optional<Backtrack> rest = tree_.split_off()) {
    Search other = *this;
    other.tree_ = std::move(*rest);
    other.bits_.abandon();
    return other;
  }
  std::optional<BitsetSearch> rest = bits_.split_off();
  if (!rest) return std::nullopt;
  Search other = *this;
  other.bits_ = std::move(*rest);
  return other;
}

}  // namespace setpiece::cover

#include "packing/branch_and_bound.hpp"

#include <algorithm>
#include <cmath>

#include "packing/bipartite.hpp"
#include "packing/reductions.hpp"
#include "packing/sweep.hpp"

namespace setpiece::packing {
namespace {

constexpr int rounds_at_a_node = 8;
// Separating cuts costs about as much as a node.
constexpr std::uint64_t branchings_per_separation = 3;
// A sweep replaces a subtree where it costs about as much as a few dozen nodes.
constexpr double sweep_work_per_member = 1000;
// If reduced-cost fixing closes one option in this many, the part is reduced again before any
// branching.
constexpr std::size_t options_per_closing = 16;

// A state keeps its largest packing, as a back pointer into a tree of choices.
class KeepLargest {
 public:
  struct Value {
    std::int32_t size = -1;
    std::uint32_t link = 0;
  };

  static Value start() { return {0, 0}; }
  static bool can_grow(Value /*value*/, Option /*option*/) { return true; }
  void add_grown(Value& sum, Value value, Option option) {
    if (value.size < sum.size) return;
    sum = {value.size + 1, static_cast<std::uint32_t>(links_.size())};
    links_.emplace_back(option, value.link);
  }
  static void add(Value& sum, Value value) {
    if (value.size > sum.size) sum = value;
  }
  static std::size_t bytes_of(Value /*value*/) { return 0; }
  [[nodiscard]] std::size_t bytes() const { return 12 * links_.capacity(); }

  [[nodiscard]] Packing packing_of(Value value) const {
    Packing packing;
    for (std::uint32_t link = value.link; link != 0; link = links_[link].second)
      packing.push_back(links_[link].first);
    return packing;
  }

 private:
  std::vector<std::pair<Option, std::uint32_t>> links_ = {{}};
};

Packing by_name(const SetPacking& part, Packing packing) {
  for (Option& option : packing) option = part.name_of(option);
  return packing;
}

}  // namespace

std::optional<Packing> largest_if_easy(const SetPacking& part, double most_work, Meter& meter) {
  if (std::optional<Packing> packing = largest_if_bipartite(part, meter)) return packing;
  const Order order = order_for_sweep(part, meter, most_work);
  if (order.work > most_work) return std::nullopt;
  KeepLargest accumulator;
  const auto value = sweep(part, order, accumulator, 2 * most_work, meter);
  return value ? std::optional(accumulator.packing_of(*value)) : std::nullopt;
}

Option branching_option(const SetPacking& part, const LpRelaxation& relaxation) {
  std::vector<float> fractionality(part.option_count());
  std::vector<float> item_fractionality(part.item_count());
  for (Option option = 0; option < part.option_count(); ++option) {
    const float fraction = relaxation.fraction_of(part.name_of(option));
    fractionality[option] = 1e-3F + fraction * (1 - fraction);
    for (const Item item : part.items_of(option)) item_fractionality[item] += fractionality[option];
  }
  for (Option option = 0; option < part.option_count(); ++option) {
    float around = 0;
    for (const Item item : part.items_of(option))
      around += item_fractionality[item] - fractionality[option];
    fractionality[option] *= around;
  }
  return static_cast<Option>(std::ranges::max_element(fractionality) - fractionality.begin());
}

// Each part must reach `least`, less the upper bounds of the other parts.
// NOLINTNEXTLINE(misc-no-recursion): each level reserves its memory
std::optional<Packing> BranchAndBound::search(const SetPacking& problem, Live live,
                                              std::int64_t least, std::int64_t enough) {
  meter_.add_nodes(1);
  has_stopped_ = has_stopped_ || should_stop_();
  if (has_stopped_) return std::nullopt;
  const Meter::Reservation reserved(meter_, 2 * problem.bytes(), "searching this board");
  Packing packing;
  reduce(problem, live, packing, meter_);
  const std::vector<SetPacking> parts = split(problem, live, meter_);
  std::vector<DualBound> bounds;
  std::int64_t most = std::ssize(packing);
  for (const SetPacking& part : parts) {
    const std::int64_t goal =
        &part == &parts.back() ? least - most : std::ssize(relaxation_.rounded(part, meter_)) + 1;
    most += bounds.emplace_back(relaxation_.solve(part, goal, rounds_at_a_node, meter_)).size();
  }
  for (std::size_t index = 0; index < parts.size() && most >= least; ++index) {
    most -= bounds[index].size();
    const std::optional<Packing> found =
        search_part(parts[index], bounds[index], least - most,
                    index + 1 == parts.size() ? std::max(least, enough) - most : INT32_MAX);
    if (!found) return std::nullopt;
    most += std::ssize(*found);
    packing.insert(packing.end(), found->begin(), found->end());
  }
  return most >= least ? std::optional(std::move(packing)) : std::nullopt;
}

// NOLINTNEXTLINE(misc-no-recursion)
std::optional<Packing> BranchAndBound::search_part(const SetPacking& part, const DualBound& bound,
                                                   std::int64_t least, std::int64_t enough) {
  enough = std::min(enough, bound.size());
  std::optional<Packing> best;
  const auto is_settled_by = [&](std::optional<Packing> found) {
    if (!found || std::ssize(*found) < least) return false;
    best = std::move(found);
    least = std::ssize(*best) + 1;
    return least > enough;
  };
  if (is_settled_by(by_name(part, relaxation_.rounded(part, meter_)))) return best;

  Live live(part.option_count(), 1);
  if (bound.close_by_reduced_cost(least, live) * options_per_closing < part.option_count()) {
    if (std::optional<Packing> easy = largest_if_easy(
            part, sweep_work_per_member * static_cast<double>(part.member_count()), meter_)) {
      is_settled_by(by_name(part, std::move(*easy)));
      return best;
    }
    if (++branchings_ % branchings_per_separation == 0) relaxation_.add_cuts(part, meter_);
    const Option option = branching_option(part, relaxation_);
    if (std::exchange(live[option], 0) != 0) {
      Live rest = live;
      close_with_rivals(part, option, rest);
      std::optional<Packing> with = search(part, std::move(rest), least - 1, enough - 1);
      if (with) with->push_back(part.name_of(option));
      if (is_settled_by(std::move(with))) return best;
    }
  }
  is_settled_by(search(part, std::move(live), least, enough));
  return best;
}

}  // namespace setpiece::packing

#include "cover/symmetry/scout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/disjoint_sets.hpp"
#include "support/estimates.hpp"

namespace setpiece::cover {
namespace {

// The first look comes after this much work, which is several times what it costs to find nothing.
constexpr double first_look = 30'000;
constexpr double first_look_per_member = 40;
// A look may take this many times the search's work so far, and the next waits as long.
constexpr double look_growth = 4;
// A look that is cut short after this much settles for what it has.
constexpr double longest_look_per_member = 50'000;
// Setting up a case costs about this much, and all of them may take this share of the forecast.
constexpr double case_work = 3000;
constexpr double case_work_per_member = 12;
constexpr double case_share_of_forecast = 0.25;
// Beyond one for each option, an orbit may have this many subsets, which are kept in memory.
constexpr float most_subset_bits = 12;

// An item that the group moves shares each orbit with others, far away in the search. So ruling out
// an orbit prunes less than it would save in solutions.
constexpr double moved_item_penalty = 1.9;
// Branching on any item but the tightest must leave no more than this many times its branches.
constexpr double most_branch_ratio = 1.5;
constexpr double least_gain = 1.3;

// What branching on one item's orbits would come to.
struct Prospect {
  Item item = 0;
  std::size_t generators = 0;
  double branches = INFINITY;  // each as large as one of a plain search
  double gain = 1;
  double cases = 0;
};

// The orbits on the options of the first few generators.
class OptionOrbits {
 public:
  explicit OptionOrbits(const ExactCover& part)
      : part_(part), sets_(part.option_count()), held_(part.option_count()) {}

  void add(const Permutation& generator) {
    for (Option option = 0; option < generator.size(); ++option)
      sets_.join(option, generator[option]);
    sizes_.assign(generator.size(), 0);
    for (Option option = 0; option < generator.size(); ++option) ++sizes_[sets_.find(option)];
    ++generators_;
  }

  Prospect prospect_of(Item item) {
    Prospect prospect = {item, generators_, 0};
    bool is_fixed = true;
    for (const Holder& holder : part_.holders_of(item)) ++held_[sets_.find(holder.option)];
    for (const Holder& holder : part_.holders_of(item)) {
      const Option root = sets_.find(holder.option);
      const auto held = static_cast<float>(std::exchange(held_[root], 0));
      const auto size = static_cast<float>(sizes_[root]);
      if (held == 0) continue;
      is_fixed &= held == size;
      prospect.branches += held / size;
      // The orbit has so many options of each image of the item, and a subset one of those or none.
      const bool is_exact = part_.bounds_of(item).is_exact();
      const float bits = is_exact ? size / held * binary_log(held + 1) : size;
      prospect.cases += is_exact && held == size  ? 1
                        : bits > most_subset_bits ? INFINITY
                                                  : two_to_the(bits) / size;
    }
    prospect.gain = static_cast<double>(part_.holders_of(item).size()) / prospect.branches;
    prospect.branches *= is_fixed ? 1 : moved_item_penalty;
    return prospect;
  }

  // The largest first, so that the small ones, which gain least, have most ruled out.
  std::vector<std::vector<Option>> meeting(Item item) {
    std::vector<std::vector<Option>> orbits;
    std::vector<std::uint32_t>& place_of = held_;  // from 1
    for (const Holder& holder : part_.holders_of(item)) {
      std::uint32_t& place = place_of[sets_.find(holder.option)];
      if (place != 0) continue;
      orbits.emplace_back();
      place = static_cast<std::uint32_t>(orbits.size());
    }
    for (Option option = 0; option < part_.option_count(); ++option) {
      if (const std::uint32_t place = place_of[sets_.find(option)])
        orbits[place - 1].push_back(option);
    }
    std::ranges::sort(orbits, [](const auto& one, const auto& other) {
      return std::pair(other.size(), one.front()) < std::pair(one.size(), other.front());
    });
    return orbits;
  }

 private:
  const ExactCover& part_;
  DisjointSets sets_;
  std::size_t generators_ = 0;
  std::vector<std::uint32_t> sizes_;
  std::vector<std::uint32_t> held_;
};

// Over every needed item and every subgroup of the chain.
Prospect best_prospect(const ExactCover& part, const Symmetries& group, double most_cases,
                       Meter& meter) {
  Prospect best;
  OptionOrbits orbits(part);
  for (const Permutation& generator : group.generators) {
    orbits.add(generator);
    for (Item item = 0; item < part.item_count(); ++item) {
      if (part.bounds_of(item).least == 0) continue;
      const Prospect prospect = orbits.prospect_of(item);
      if (prospect.gain >= least_gain && prospect.cases < most_cases &&
          prospect.branches < best.branches)
        best = prospect;
    }
    meter.work(3 * (part.member_count() + part.option_count()));
  }
  return best;
}

}  // namespace

SymmetryScout::SymmetryScout(const ExactCover& part, bool is_forced)
    : part_(&part),
      is_forced_(is_forced),
      next_look_(is_forced ? 0
                           : first_look + first_look_per_member *
                                              static_cast<double>(part.member_count())) {}

std::optional<OrbitCases> SymmetryScout::look(double spent, double forecast, double memory,
                                              Meter& meter) {
  const ExactCover& part = *part_;
  const auto members = static_cast<double>(part.member_count());
  const double longest = longest_look_per_member * members;
  const double budget = is_forced_ ? longest : std::min(look_growth * spent, longest);
  if (is_forced_) forecast = INFINITY;
  next_look_ = look_growth * spent;
  if (forecast < 2 * budget) return std::nullopt;

  next_look_ = INFINITY;
  const State fresh(part);
  const Item tightest = tightest_item(fresh);
  if (tightest == part.item_count()) return std::nullopt;
  Symmetries group =
      find_symmetries(part, tightest, static_cast<std::uint64_t>(budget), memory, meter);
  const double most_cases =
      case_share_of_forecast * forecast / (case_work + case_work_per_member * members);
  if (group.is_cut_short && budget < longest) {
    next_look_ = look_growth * (spent + budget);
    return std::nullopt;
  }
  const Prospect best = best_prospect(part, group, most_cases, meter);
  const auto plain_branches = static_cast<double>(part.holders_of(tightest).size());
  if (best.generators == 0 || (!is_forced_ && best.branches > most_branch_ratio * plain_branches))
    return std::nullopt;

  group.generators.resize(best.generators);
  OptionOrbits orbits(part);
  for (const Permutation& generator : group.generators) orbits.add(generator);
  return OrbitCases(part, {std::move(group), orbits.meeting(best.item)});
}

}  // namespace setpiece::cover

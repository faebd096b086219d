#include <algorithm>
#include <array>
#include <bit>

#include "packing/cuts.hpp"

namespace setpiece::packing {
namespace {

using Clique = std::vector<Option>;

// Only this many rivals, those with the largest fractions, are tried. The rest hardly ever matter.
constexpr std::size_t most_candidates = 16;

bool share_an_item(const SetPacking& problem, const Clique& clique) {
  return std::ranges::any_of(problem.items_of(clique.front()), [&](Item item) {
    return std::ranges::includes(problem.holders_of(item), clique);
  });
}

// Bit j of the ith mask says that the ith and jth options are rivals.
std::array<std::uint32_t, most_candidates> rivalries(const SetPacking& problem,
                                                     std::span<const Option> options) {
  std::array<std::uint32_t, most_candidates> masks = {};
  for (std::size_t one = 0; one < options.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if (!problem.are_rivals(options[one], options[other])) continue;
      masks[one] |= 1U << other;
      masks[other] |= 1U << one;
    }
  }
  return masks;
}

Clique lifted(const SetPacking& problem, Clique clique, std::span<const Option> rivals,
              Meter& meter) {
  for (const Option rival : rivals) {
    const auto fits = [&](Option other) {
      meter.work(4);
      return other != rival && problem.are_rivals(rival, other);
    };
    if (std::ranges::all_of(clique, fits)) clique.push_back(rival);
  }
  std::ranges::sort(clique);
  return clique;
}

}  // namespace

// Greedy separation. Each option and each of its candidates start a clique, which takes further
// candidates in decreasing order of fraction. A violated clique is then lifted to a maximal one.
std::set<Cut> violated_clique_cuts(const SetPacking& problem, std::span<const float> fractions,
                                   Meter& meter) {
  const auto is_larger = [&](Option one, Option other) {
    return std::pair(fractions[one], one) > std::pair(fractions[other], other);
  };
  std::set<Cut> found;
  Rivals lister(problem);
  std::vector<Option> candidates;
  for (Option first = 0; first < problem.option_count(); ++first) {
    if (fractions[first] < least_fraction) continue;
    const std::span<const Option> rivals = lister.of(first, meter);
    candidates.clear();
    for (const Option rival : rivals) {
      if (fractions[rival] >= least_fraction && is_larger(first, rival))
        candidates.push_back(rival);
    }
    std::ranges::sort(candidates, is_larger);
    candidates.resize(std::min(candidates.size(), most_candidates));
    const auto masks = rivalries(problem, candidates);
    meter.work(4 * candidates.size() * candidates.size());
    for (std::size_t second = 0; second < candidates.size(); ++second) {
      Clique clique = {first};
      float total = fractions[first];
      for (std::uint32_t fitting = masks[second] | 1U << second, next = second; fitting != 0;
           fitting &= masks[next], next = std::countr_zero(fitting)) {
        clique.push_back(candidates[next]);
        total += fractions[candidates[next]];
      }
      std::ranges::sort(clique);
      if (total > 1 + least_violation && !share_an_item(problem, clique))
        found.insert({lifted(problem, std::move(clique), rivals, meter), 1});
    }
  }
  return found;
}

}  // namespace setpiece::packing

#include "packing/backbone.hpp"

#include <algorithm>
#include <numeric>

#include "packing/largest.hpp"
#include "packing/lp_relaxation.hpp"

namespace setpiece::packing {
namespace {

using matching::Use;

// Begins with one largest packing, and finds for each option another that differs there.
class BackboneSearch {
 public:
  BackboneSearch(const SetPacking& problem, const Packing& largest, Meter& meter)
      : problem_(problem),
        meter_(meter),
        parts_(problem),
        uses_(problem.option_count(), Use::never),
        is_chosen_(problem.option_count()),
        is_live_(problem.option_count(), 1),
        distance_(problem.option_count()) {
    for (const Option option : largest) {
      is_chosen_[option] = 1;
      uses_[option] = Use::always;
    }
    constexpr int rounds = 16;
    LpRelaxation(problem)
        .solve(problem, std::ssize(largest) + 1, rounds, meter)
        .close_by_reduced_cost(std::ssize(largest), is_live_);
  }

  std::vector<Use> run() && {
    for (Option option = 0; option < problem_.option_count(); ++option) {
      if (uses_[option] == Use::sometimes || is_live_[option] == 0 || can_differ_at(option))
        continue;
      is_live_[option] = 0;
      if (is_chosen_[option] != 0) close_with_rivals(problem_, option, is_live_);
    }
    return std::move(uses_);
  }

 private:
  // Most changes are near the option, so the region grows until it holds one or is the whole part.
  bool can_differ_at(Option centre) {
    constexpr std::size_t first_region = 16;
    for (std::size_t most = first_region;; most *= first_region / 2) {
      const std::vector<Option> region = region_around(centre, most);
      const bool has_changed = change_within(region, centre);
      for (const Option option : region) distance_[option] = 0;
      if (has_changed || region.size() < most) return has_changed;
    }
  }

  std::vector<Option> region_around(Option centre, std::size_t most) {
    std::vector<Option> region = {centre};
    distance_[centre] = 1;
    for (std::size_t next = 0; next < region.size() && region.size() < most; ++next) {
      for (const Item item : problem_.items_of(region[next])) {
        meter_.work(problem_.holders_of(item).size());
        for (const Option rival : problem_.holders_of(item)) {
          if (is_live_[rival] == 0 || distance_[rival] != 0) continue;
          distance_[rival] = distance_[region[next]] + 1;
          region.push_back(rival);
        }
      }
    }
    return region;
  }

  bool change_within(const std::vector<Option>& region, Option centre) {
    const bool adds_centre = is_chosen_[centre] == 0;
    std::int64_t size = adds_centre ? -1 : 0;
    std::vector<Option> allowed;
    for (const Option option : region) {
      size += is_chosen_[option];
      if (distance_[option] > (adds_centre ? 2U : 1U) && !has_chosen_rival_outside(option))
        allowed.push_back(option);
    }
    std::ranges::sort(allowed);
    std::optional<Packing> found = find_packing(parts_.of(allowed, meter_), size, meter_);
    if (!found) return false;
    if (adds_centre) found->push_back(centre);
    for (const Option option : region) is_chosen_[option] = 0;
    for (const Option option : *found) is_chosen_[option] = 1;
    for (const Option option : region) {
      if (uses_[option] == (is_chosen_[option] != 0 ? Use::never : Use::always))
        uses_[option] = Use::sometimes;
    }
    return true;
  }

  bool has_chosen_rival_outside(Option option) {
    return std::ranges::any_of(problem_.items_of(option), [&](Item item) {
      meter_.work(problem_.holders_of(item).size());
      return std::ranges::any_of(problem_.holders_of(item), [&](Option rival) {
        return is_chosen_[rival] != 0 && distance_[rival] == 0;
      });
    });
  }

  const SetPacking& problem_;
  Meter& meter_;
  Parts parts_;
  std::vector<Use> uses_;  // as far as the packings so far show
  Live is_chosen_;
  Live is_live_;                         // not yet known to be in all or in none
  std::vector<std::uint32_t> distance_;  // 1 + that from the centre, within the region
};

}  // namespace

std::vector<Use> option_uses(const SetPacking& problem, const Packing& largest, Meter& meter) {
  const Meter::Reservation reserved(meter, 2 * problem.bytes(), "finding the forced cells");
  return BackboneSearch(problem, largest, meter).run();
}

}  // namespace setpiece::packing

#include "packing/lp_relaxation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace setpiece::packing {
namespace {

constexpr int steps_per_round = 64;
// With this duality gap the LP is as good as solved, since the bound is rounded down.
constexpr double closed_gap = 0.03;

using Values = std::vector<float>;
struct Point {
  Values fractions;
  Values weights;  // with a last one that stays 0, to pad the options' lists
};

// The primal-dual hybrid gradient method (PDHG) of Chambolle and Pock, with diagonal
// preconditioning. Each step is reflected and pulled back toward the start of its round, which
// damps oscillation (restarted Halpern iteration).
class Pdhg {
 public:
  Pdhg(const Constraints& constraints, Point start)
      : graph_(constraints.items),
        most_(constraints.most.begin(), constraints.most.end()),
        items_(graph_.left_count()),
        weight_rates_(graph_.right_count),
        anchor_(std::move(start)),
        now_(anchor_),
        next_(anchor_),
        flows_(graph_.left_count()),
        loads_(graph_.right_count + 1) {
    for (Option option = 0; option < graph_.left_count(); ++option) {
      const std::span<const Item> own = graph_.of(option);
      items_[option].fill(graph_.right_count);
      for (std::size_t nth = 0; nth < own.size(); ++nth) {
        ++weight_rates_[own[nth]];
        if (nth < usual_width) {
          items_[option][nth] = own[nth];
        } else {
          further_items_.push_back({option, own[nth]});
        }
      }
      fraction_rates_.push_back(1.0F / static_cast<float>(std::max<std::size_t>(1, own.size())));
    }
    for (float& rate : weight_rates_) rate = 1 / std::max(1.0F, rate);
  }

  void take_round(Meter& meter) {
    for (int step = 0; step < steps_per_round; ++step) {
      const float pull = 1.0F / static_cast<float>(step + 2);
      move_fractions(pull);
      move_weights(pull);
      meter.work((usual_width * items_.size() + further_items_.size()) / 3);
    }
    anchor_ = now_ = next_;
  }

  [[nodiscard]] const Point& point() const { return anchor_; }

  /// Estimates of the primal value, with violated rows charged for, and of the dual value.
  std::pair<double, double> values() {
    std::ranges::fill(loads_, 0);
    double upper = std::inner_product(most_.begin(), most_.end(), anchor_.weights.begin(), 0.0);
    for (Option option = 0; option < graph_.left_count(); ++option) {
      float weight = 0;
      for (const Item item : graph_.of(option)) {
        weight += anchor_.weights[item];
        loads_[item] += anchor_.fractions[option];
      }
      upper += std::max(0.0F, 1 - weight);
    }
    double lower = std::accumulate(anchor_.fractions.begin(), anchor_.fractions.end(), 0.0);
    for (Item item = 0; item < graph_.right_count; ++item)
      lower -= anchor_.weights[item] * std::max(0.0F, loads_[item] - most_[item]);
    std::ranges::fill(loads_, 0);
    return {lower, upper};
  }

 private:
  static constexpr std::size_t usual_width = 4;

  // flows_ first has the weight of each option's items, and then its reflected fraction.
  void move_fractions(float pull) {
    const std::size_t options = items_.size();
    const Values& weights = now_.weights;
    for (std::size_t option = 0; option < options; ++option) {
      const auto [first, second, third, fourth] = items_[option];
      flows_[option] = (weights[first] + weights[second]) + (weights[third] + weights[fourth]);
    }
    for (const auto [option, item] : further_items_) flows_[option] += weights[item];
#pragma omp simd
    for (std::size_t option = 0; option < options; ++option) {
      const float fraction = now_.fractions[option];
      const float moved = fraction + fraction_rates_[option] * (1 - flows_[option]);
      const float next = 0.5F * (1 + std::abs(moved) - std::abs(moved - 1));  // clamped to [0, 1]
      const float reflected = flows_[option] = 2 * next - fraction;
      next_.fractions[option] = next;
      now_.fractions[option] = reflected + pull * (anchor_.fractions[option] - reflected);
    }
    for (std::size_t option = 0; option < options; ++option) {
      const float flow = flows_[option];
      for (const Item item : items_[option]) loads_[item] += flow;
    }
    for (const auto [option, item] : further_items_) loads_[item] += flows_[option];
  }

  void move_weights(float pull) {
    const std::size_t items = graph_.right_count;
#pragma omp simd
    for (std::size_t item = 0; item < items; ++item) {
      const float weight = now_.weights[item];
      const float moved = weight + weight_rates_[item] * (loads_[item] - most_[item]);
      const float next = 0.5F * (moved + std::abs(moved));
      const float reflected = 2 * next - weight;
      loads_[item] = 0;
      next_.weights[item] = next;
      now_.weights[item] = reflected + pull * (anchor_.weights[item] - reflected);
    }
  }

  const matching::Graph& graph_;
  Values most_;
  std::vector<std::array<Item, usual_width>> items_;
  std::vector<matching::Edge> further_items_;
  Values fraction_rates_;
  Values weight_rates_;
  Point anchor_;
  Point now_;
  Point next_;
  Values flows_;
  Values loads_;
};

}  // namespace

DualBound::DualBound(const Constraints& constraints, const std::vector<std::int64_t>& weights)
    : total_(std::inner_product(weights.begin(), weights.end(), constraints.most.begin(),
                                std::int64_t{0})),
      reduced_costs_(constraints.items.left_count(), -one) {
  for (Option option = 0; option < reduced_costs_.size(); ++option) {
    for (const Item item : constraints.items.of(option)) reduced_costs_[option] += weights[item];
    total_ -= std::min<std::int64_t>(0, reduced_costs_[option]);
  }
}

std::size_t DualBound::close_by_reduced_cost(std::int64_t size, Live& live) const {
  std::size_t closed = 0;
  for (Option option = 0; option < reduced_costs_.size(); ++option) {
    if (live[option] == 0 || total_ - reduced_costs_[option] >= size * one) continue;
    live[option] = 0;
    ++closed;
  }
  return closed;
}

DualBound LpRelaxation::solve(const SetPacking& part, std::int64_t size, int most_rounds,
                              Meter& meter) {
  meter.require(3 * part.bytes(), "bounding the maximum");
  const Constraints constraints = cuts_.constraints_for(part, fractions_, meter);
  const auto kept_weight = [&](Item item) -> float& {
    return item < part.item_count() ? weights_[part.name_of_item(item)]
                                    : cuts_.weight_of(constraints.cuts[item - part.item_count()]);
  };
  const std::size_t items = constraints.most.size();
  Point start = {Values(part.option_count()), Values(items + 1)};
  for (Option option = 0; option < part.option_count(); ++option)
    start.fractions[option] = fractions_[part.name_of(option)];
  for (Item item = 0; item < items; ++item) start.weights[item] = kept_weight(item);
  Pdhg pdhg(constraints, std::move(start));
  const auto goal = static_cast<double>(size);
  for (int round = 0; round < most_rounds; ++round) {
    pdhg.take_round(meter);
    const auto [lower, upper] = pdhg.values();
    if (upper < goal - closed_gap / 8 || upper - lower < std::max(closed_gap, lower - goal)) break;
  }
  std::vector<std::int64_t> weights(items);
  for (Option option = 0; option < part.option_count(); ++option)
    fractions_[part.name_of(option)] = pdhg.point().fractions[option];
  for (Item item = 0; item < items; ++item) {
    const float weight = kept_weight(item) = pdhg.point().weights[item];
    weights[item] =
        weight > 0 ? static_cast<std::int64_t>(std::min(weight, 1.0F) * DualBound::one) : 0;
  }
  return {constraints, weights};
}

Packing LpRelaxation::rounded(const SetPacking& part, Meter& meter) const {
  constexpr std::uint32_t grades = 32;
  matching::Graph graded = {.right_count = grades + 1, .neighbours = {}};
  for (Option option = 0; option < part.option_count(); ++option, graded.end_list())
    graded.neighbours.push_back(
        static_cast<std::uint32_t>(grades * std::max(0.0F, 1 - fraction_of(part.name_of(option)))));
  Live live(part.option_count(), 1);
  Packing packing;
  for (const matching::Graph by_grade = graded.transposed();
       const Option option : by_grade.neighbours) {
    meter.work(8);
    if (live[option] == 0) continue;
    packing.push_back(option);
    close_with_rivals(part, option, live);
  }
  return packing;
}

}  // namespace setpiece::packing

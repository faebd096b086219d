#include "cover/sweep/linear_arrangement.hpp"

#include "support/sorting.hpp"

namespace setpiece::cover {
namespace {

// Items of a frontier constrain each other, so each multiplies the states by well under 2.
constexpr double states_per_frontier_item = 1.5;
// Noise on a vertex's price, in thousandths of a net: enough to break ties, and little more.
constexpr int price_noise = 400;
// A vertex seldom gains by moving farther than this.
constexpr int sifting_reach = 48;

}  // namespace

bool repeats_another_item(const TripleProblem& problem, Item item) {
  const std::span<const Option> options = problem.options_of(item);
  return std::ranges::any_of(problem.items_of(options.front()), [&](Item other) {
    return other < item && std::ranges::equal(options, problem.options_of(other));
  });
}

LinearArrangement::LinearArrangement(const TripleProblem& problem, std::uint32_t kind)
    : nets_(problem.size()) {
  for (Item item = 0; item < problem.item_count(); ++item) {
    if (item / problem.size() == kind || repeats_another_item(problem, item)) continue;
    Sequence pins;
    for (const Option option : problem.options_of(item)) {
      pins.push_back(static_cast<int>(problem.items_of(option)[kind] - kind * problem.size()));
    }
    sort_without_repeats(pins);
    if (pins.size() < 2) continue;
    for (const int vertex : pins) nets_[vertex].push_back(static_cast<int>(pins_.size()));
    pins_.push_back(std::move(pins));
  }
  states_[0] = 1;
  for (std::size_t width = 1; width < states_.size(); ++width) {
    states_[width] = states_per_frontier_item * states_[width - 1];
  }
}

bool LinearArrangement::grow(Sequence start, Random& random) {
  const std::size_t size = nets_.size();
  sequence_ = std::move(start);
  place_.assign(size, -1);
  width_.assign(1, 0);
  // The next vertex is the one of least price: 1 for each net that it would open, less a share for
  // each open net that it helps to close.
  std::vector<float> price(size);
  for (std::size_t vertex = 0; vertex < size; ++vertex) {
    price[vertex] = static_cast<float>(nets_[vertex].size()) +
                    static_cast<float>(random.below(price_noise)) / 1000;
  }
  Sequence seen(pins_.size());
  Sequence nearby;
  std::vector<bool> is_nearby(size);
  for (std::size_t step = 0; step < size; ++step) {
    if (step == sequence_.size()) {
      std::erase_if(nearby, [&](int vertex) { return place_[vertex] >= 0; });
      if (nearby.empty())
        nearby = {static_cast<int>(std::ranges::find(place_, -1) - place_.begin())};
      sequence_.push_back(*std::ranges::min_element(nearby, {}, [&](int v) { return price[v]; }));
    }
    const int vertex = sequence_[step];
    place_[vertex] = static_cast<int>(step);
    int width = width_.back();
    for (const int net : nets_[vertex]) {
      const bool opens = seen[net]++ == 0;
      const auto left = static_cast<float>(std::ssize(pins_[net]) - seen[net]);
      width += (opens ? 1 : 0) - (left == 0 ? 1 : 0);
      if (left == 0) continue;
      for (const int pin : pins_[net]) {
        price[pin] -= 1 / left + (opens ? 1 : -1 / (left + 1));
        if (!is_nearby[pin]) nearby.push_back(pin);
        is_nearby[pin] = true;
      }
    }
    if (width > widest_frontier) return false;
    width_.push_back(width);
  }
  return true;
}

void LinearArrangement::sift() {
  for (int vertex = 0; vertex < std::ssize(nets_); ++vertex) sift(vertex);
}

void LinearArrangement::sift(int vertex) {
  const int from = place_[vertex];
  // Where each net's other pins lie, with this vertex taken out of the sequence.
  spans_.clear();
  for (const int net : nets_[vertex]) {
    auto& [first, last] = spans_.emplace_back(INT32_MAX, -1);
    for (const int pin : pins_[net]) {
      if (pin == vertex) continue;
      const int place = place_[pin] - (place_[pin] > from ? 1 : 0);
      first = std::min(first, place);
      last = std::max(last, place);
    }
  }
  // How much this vertex widens the frontier when it follows `others` other vertices.
  const auto widening = [&](int others) {
    int change = 0;
    for (const auto& [first, last] : spans_) change += int{first >= others} - int{last < others};
    return change;
  };
  // One step of the vertex changes one frontier: this gives its index and new width.
  const auto crossing = [&](int to) {
    return to > from ? std::pair(to, width_[to + 1] - widening(to))
                     : std::pair(to + 1, width_[to] + widening(to));
  };

  int best = from;
  double best_change = 0;
  for (const int way : {1, -1}) {
    double change = 0;
    for (int to = from + way;
         to >= 0 && to < std::ssize(nets_) && way * (to - from) <= sifting_reach; to += way) {
      const auto [cut, width] = crossing(to);
      change += states_at(width) - states_at(width_[cut]);
      if (change <= best_change) best_change = change, best = to;
    }
  }
  const int way = best > from ? 1 : -1;
  for (int at = from; at != best; at += way) {
    const auto [cut, width] = crossing(at + way);
    width_[cut] = width;
    sequence_[at] = sequence_[at + way];
    place_[sequence_[at]] = at;
  }
  sequence_[best] = vertex;
  place_[vertex] = best;
}

double LinearArrangement::cost() const {
  double total = 0;
  for (const int width : width_) total += states_at(width);
  return total;
}

}  // namespace setpiece::cover

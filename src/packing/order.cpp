#include "packing/order.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <optional>
#include <queue>
#include <tuple>

#include "support/estimates.hpp"

namespace setpiece::packing {
namespace {

// The states number about 2 to the power of this times the width, as measured on full boards of
// kings and of knights.
constexpr double bits_per_frontier_option = 0.65;
constexpr double work_per_state = 12;
// A board's own order has fewer states than a ragged one of the same width.
constexpr double gain_to_prefer_a_grown_order = 3;
// Growing an order costs about this much for each member.
constexpr double growing_work = 60;
// A greedy order is abandoned at this many times the width that the work allows.
constexpr double hopeless_width = 1.25;

Order measured(const SetPacking& part, std::vector<Option> options, Meter& meter) {
  Order order = {std::move(options)};
  Live is_met(part.option_count());
  Live is_item_met(part.item_count());
  std::size_t width = 0;
  for (const Option option : order.options) {
    width -= std::exchange(is_met[option], 1);
    for (const Item item : part.items_of(option)) {
      if (std::exchange(is_item_met[item], 1) != 0) continue;
      for (const Option rival : part.holders_of(item)) width += 1 - std::exchange(is_met[rival], 1);
    }
    order.width = std::max(order.width, width);
    order.work +=
        work_per_state * two_to_the(bits_per_frontier_option * static_cast<double>(width));
    meter.work(16);
  }
  return order;
}

// Always takes the frontier option that adds least to the frontier, and of those the oldest.
std::optional<std::vector<Option>> grown_from(const SetPacking& part, Option first, double widest,
                                              Meter& meter) {
  Rivals rivals(part);
  Rivals beyond(part);
  std::vector<std::uint32_t> unmet(part.option_count());
  for (Option option = 0; option < part.option_count(); ++option)
    unmet[option] = static_cast<std::uint32_t>(rivals.of(option, meter).size());
  std::vector<std::uint32_t> met_at(part.option_count());
  Live is_done(part.option_count());
  using Entry = std::tuple<std::uint32_t, std::uint32_t, Option>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  std::uint32_t clock = 0;
  const auto meet = [&](Option option) {
    met_at[option] = ++clock;
    frontier.emplace(unmet[option], clock, option);
    for (const Option rival : beyond.of(option, meter)) {
      --unmet[rival];
      if (met_at[rival] != 0 && is_done[rival] == 0)
        frontier.emplace(unmet[rival], met_at[rival], rival);
    }
  };
  std::vector<Option> options;
  for (meet(first); !frontier.empty(); meter.work(20)) {
    const Option option = std::get<2>(frontier.top());
    frontier.pop();
    if (std::exchange(is_done[option], 1) != 0) continue;
    options.push_back(option);
    for (const Option rival : rivals.of(option, meter)) {
      if (met_at[rival] == 0) meet(rival);
    }
    if (static_cast<double>(clock - options.size()) > widest) return std::nullopt;
  }
  return options;
}

bool has_long_items(const SetPacking& part) {
  constexpr std::size_t most_holders = 32;
  for (Item item = 0; item < part.item_count(); ++item) {
    if (part.holders_of(item).size() > most_holders) return true;
  }
  return false;
}

}  // namespace

Order order_for_sweep(const SetPacking& part, Meter& meter, double most_work) {
  std::vector<Option> own(part.option_count());
  std::iota(own.begin(), own.end(), 0);
  Order best = measured(part, std::move(own), meter);
  if (has_long_items(part)) return best;
  constexpr int most_tries = 3;
  double to_beat = best.work / gain_to_prefer_a_grown_order;
  const double widest = std::isinf(most_work)
                            ? most_work
                            : hopeless_width / bits_per_frontier_option *
                                  binary_log(static_cast<float>(most_work / work_per_state));
  Option first = 0;
  for (int tries = 0;
       tries < most_tries && to_beat > growing_work * static_cast<double>(part.member_count());
       ++tries) {
    std::optional<std::vector<Option>> options = grown_from(part, first, widest, meter);
    if (!options) break;
    Order grown = measured(part, std::move(*options), meter);
    first = grown.options.back();
    if (grown.work >= to_beat) continue;
    to_beat = grown.work;
    best = std::move(grown);
  }
  return best;
}

}  // namespace setpiece::packing

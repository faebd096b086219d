#include "cover/symmetry/graph.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "cover/model/item_colours.hpp"
#include "support/random.hpp"

namespace setpiece::cover {
namespace {

using Ranked = std::vector<std::pair<Word, std::uint32_t>>;

Ranked in_order_of_hash(std::size_t count, auto hash_of) {
  Ranked ranked(count);
  for (std::uint32_t index = 0; index < count; ++index) ranked[index] = {hash_of(index), index};
  std::ranges::sort(ranked);
  return ranked;
}

std::vector<std::uint32_t> rank_to_rank(const Ranked& from, const Ranked& to) {
  std::vector<std::uint32_t> images(from.size());
  for (std::size_t rank = 0; rank < from.size(); ++rank)
    images[from[rank].second] = to[rank].second;
  return images;
}

Word as_word(Bounds bounds) { return Word{bounds.least} << 32U | bounds.most; }
Word as_word(Holder holder) { return Word{holder.option} << 32U | holder.colour; }

std::vector<Item> first_twins(const ExactCover& problem) {
  const auto hash_of = [&](Item item) {
    Word hash = as_word(problem.bounds_of(item));
    for (const Holder& holder : problem.holders_of(item))
      hash = std::rotl(hash * 0x9e3779b97f4a7c15, 27) + as_word(holder);
    return hash;
  };
  const auto are_twins = [&](Item one, Item other) {
    return as_word(problem.bounds_of(one)) == as_word(problem.bounds_of(other)) &&
           std::ranges::equal(
               problem.holders_of(one), problem.holders_of(other),
               [](Holder left, Holder right) { return as_word(left) == as_word(right); });
  };
  std::vector<Item> twins(problem.item_count());
  std::optional<Item> first;
  for (const auto& [hash, item] : in_order_of_hash(problem.item_count(), hash_of)) {
    if (!first || !are_twins(*first, item)) first = item;
    twins[item] = *first;
  }
  return twins;
}

}  // namespace

Graph::Graph(const ExactCover& problem, Meter& meter) : option_count_(problem.option_count()) {
  constexpr Point left_out = UINT32_MAX;
  const std::vector<Item> twins = first_twins(problem);
  const ItemColours item_colours(problem);
  std::vector<Point> numbers(item_colours.size(), left_out);
  for (std::uint32_t item_colour = 0; item_colour < item_colours.size(); ++item_colour) {
    const Item item = item_colours.item_of(item_colour);
    if (twins[item] != item) continue;
    numbers[item_colour] = static_cast<Point>(item_of_.size());
    item_of_.push_back(numbers[item]);
    bounds_.push_back(problem.bounds_of(item));
  }
  for (const Item twin : twins) point_of_.push_back(numbers[twin]);
  points_.reserve(problem.member_count());
  for (Option option = 0; option < option_count_; ++option) {
    for (const std::uint32_t item_colour : item_colours.of(option)) {
      if (numbers[item_colour] != left_out) points_.push_back(numbers[item_colour]);
    }
    start_.push_back(static_cast<std::uint32_t>(points_.size()));
  }
  meter.work(3 * problem.member_count() + 30 * twins.size());
}

Graph::Partition Graph::first_partition() const {
  Partition cells(item_of_.size());
  for (Point point = 0; point < cells.size(); ++point)
    cells[point] = Random::mix(item_of_[point] == point ? as_word(bounds_[point]) : ~Word{0});
  return cells;
}

Word Graph::hash_of(Option option, const Partition& cells) const {
  Word sum = 1;
  for (const Point point : points_of(option)) sum += cells[point];
  return Random::mix(sum);
}

std::size_t Graph::count_cells(const Partition& cells) {
  table_.assign(std::bit_ceil(2 * cells.size() + 1), {});
  const std::size_t mask = table_.size() - 1;
  std::size_t count = 0;
  for (Point point = 0; point < cells.size(); ++point) {
    std::size_t at = cells[point] & mask;
    while (table_[at].size > 0 && cells[table_[at].first] != cells[point]) at = (at + 1) & mask;
    if (table_[at].size++ > 0) continue;
    table_[at].first = point;
    ++count;
  }
  return count;
}

Word Graph::refine(Partition& cells, Meter& meter) {
  // A change takes a round to spread one step, so a long and thin problem would be quadratic.
  constexpr int most_rounds = 64;
  std::size_t count = count_cells(cells);
  for (int round = 0; round < most_rounds; ++round) {
    sums_.assign(cells.size(), 0);
    for (Option option = 0; option < option_count_; ++option) {
      const Word hash = hash_of(option, cells);
      for (const Point point : points_of(option)) sums_[point] += hash;
    }
    for (Point point = 0; point < cells.size(); ++point) {
      if (item_of_[point] == point) continue;
      sums_[point] += Random::mix(cells[item_of_[point]]);
      sums_[item_of_[point]] += Random::mix(cells[point] + sums_[point]);
    }
    for (Point point = 0; point < cells.size(); ++point)
      cells[point] = Random::mix(3 * cells[point] + sums_[point]);
    meter.work(20 + points_.size() / 2 + option_count_ + 3 * cells.size());
    const std::size_t before = std::exchange(count, count_cells(cells));
    if (count <= before || count == cells.size()) break;
  }
  return std::accumulate(cells.begin(), cells.end(), Word{0});
}

std::optional<Graph::Point> Graph::crowded_point(const Partition& cells) {
  if (count_cells(cells) == cells.size()) return std::nullopt;
  return std::ranges::max_element(table_, {}, &Cell::size)->first;
}

std::optional<Graph::Automorphism> Graph::match(const Partition& from, const Partition& to,
                                                Meter& meter) const {
  const auto points_in = [](const Partition& cells) {
    return in_order_of_hash(cells.size(), [&](Point point) { return cells[point]; });
  };
  const auto options_in = [&](const Partition& cells) {
    return in_order_of_hash(option_count_, [&](Option option) { return hash_of(option, cells); });
  };
  meter.work(2 * points_.size() + 30 * (option_count_ + from.size()));
  Automorphism map = {rank_to_rank(options_in(from), options_in(to)),
                      rank_to_rank(points_in(from), points_in(to))};
  return is_automorphism(map) ? std::optional(std::move(map)) : std::nullopt;
}

// Both maps are one to one, since they pair ranks. No hash is trusted beyond that.
bool Graph::is_automorphism(const Automorphism& map) const {
  for (Point point = 0; point < item_of_.size(); ++point) {
    const Point image = map.points[point];
    if (item_of_[image] != map.points[item_of_[point]] ||
        as_word(bounds_[image]) != as_word(bounds_[point]))
      return false;
  }
  std::vector<Option> marked_for(item_of_.size(), no_option);
  for (Option option = 0; option < option_count_; ++option) {
    const std::span<const Point> images = points_of(map.options[option]);
    for (const Point image : images) marked_for[image] = option;
    const auto is_matched = [&](Point point) { return marked_for[map.points[point]] == option; };
    if (images.size() != points_of(option).size() ||
        !std::ranges::all_of(points_of(option), is_matched))
      return false;
  }
  return true;
}

}  // namespace setpiece::cover

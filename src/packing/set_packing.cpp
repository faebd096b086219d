#include "packing/set_packing.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "support/disjoint_sets.hpp"

namespace setpiece::packing {

SetPacking::SetPacking(matching::Graph items, std::vector<std::uint8_t> sizes)
    : items_(std::move(items)),
      holders_(items_.transposed()),
      sizes_(std::move(sizes)),
      names_(option_count()),
      item_names_(item_count()) {
  forget_names();
}

void SetPacking::forget_names() {
  std::iota(names_.begin(), names_.end(), 0);
  std::iota(item_names_.begin(), item_names_.end(), 0);
}

bool SetPacking::are_rivals(Option one, Option other) const {
  return std::ranges::find_first_of(items_of(one), items_of(other)) != items_of(one).end();
}

std::span<const Option> Rivals::of(Option option, Meter& meter) {
  std::size_t most = 1;
  for (const Item item : problem_->items_of(option)) most += problem_->holders_of(item).size();
  if (list_.size() < most) list_.resize(most);
  meter.work(2 + most);
  Option* const list = list_.data();
  std::uint8_t* const is_listed = is_listed_.data();
  std::size_t count = 0;
  is_listed[option] = 1;
  for (const Item item : problem_->items_of(option)) {
    for (const Option rival : problem_->holders_of(item)) {
      list[count] = rival;
      count += 1 - std::exchange(is_listed[rival], 1);
    }
  }
  is_listed[option] = 0;
  for (const Option rival : std::span(list, count)) is_listed[rival] = 0;
  return {list, count};
}

// index_ first counts an item's holders, and then has its new index with the top bit set.
SetPacking Parts::of(std::span<const Option> options, Meter& meter) {
  constexpr std::uint32_t numbered = 1U << 31U;
  std::size_t members = 0;
  for (const Option option : options) {
    for (const Item item : whole_->items_of(option)) ++index_[item];
    members += whole_->items_of(option).size();
    meter.work(4);
  }
  matching::Graph items;
  items.start.reserve(options.size() + 1);
  items.neighbours.reserve(members);
  std::vector<Item> kept;
  std::vector<std::uint8_t> sizes;
  for (const Option option : options) {
    for (const Item item : whole_->items_of(option)) {
      std::uint32_t& index = index_[item];
      if (index == 1) {
        index = 0;
        continue;
      }
      if (index < numbered) {
        index = numbered + items.right_count++;
        kept.push_back(item);
      }
      items.neighbours.push_back(index - numbered);
    }
    items.end_list();
    if (!whole_->sizes_.empty()) sizes.push_back(whole_->sizes_[option]);
    meter.work(16);
  }
  SetPacking part(std::move(items), std::move(sizes));
  for (Option& name : part.names_) name = whole_->name_of(options[name]);
  for (Item& name : part.item_names_) {
    index_[kept[name]] = 0;
    name = whole_->name_of_item(kept[name]);
  }
  meter.work(100);
  return part;
}

void close_with_rivals(const SetPacking& problem, Option option, Live& live) {
  live[option] = 0;
  for (const Item item : problem.items_of(option)) {
    for (const Option rival : problem.holders_of(item)) live[rival] = 0;
  }
}

std::vector<SetPacking> split(const SetPacking& problem, const Live& live, Meter& meter) {
  DisjointSets sets(problem.option_count());
  for (Item item = 0; item < problem.item_count(); ++item) {
    Option first = matching::nobody;
    for (const Option option : problem.holders_of(item)) {
      if (live[option] == 0) continue;
      first = std::min(first, option);
      sets.join(first, option);
    }
    meter.work(2 * problem.holders_of(item).size());
  }
  matching::Graph leaders = {.right_count = problem.option_count(), .neighbours = {}};
  double part_count = 0;
  for (Option option = 0; option < problem.option_count(); ++option, leaders.end_list()) {
    if (live[option] == 0) continue;
    leaders.neighbours.push_back(sets.find(option));
    part_count += leaders.neighbours.back() == option ? 1 : 0;
  }
  meter.require(
      2 * problem.bytes() + part_count * (sizeof(SetPacking) + SetPacking::bytes_for(0, 0)),
      "this board");
  const matching::Graph groups = leaders.transposed();
  Parts cutter(problem);
  std::vector<SetPacking> parts;
  for (Option leader = 0; leader < problem.option_count(); ++leader) {
    if (!groups.of(leader).empty()) parts.push_back(cutter.of(groups.of(leader), meter));
  }
  std::ranges::stable_sort(parts, {}, &SetPacking::option_count);
  return parts;
}

std::vector<SetPacking> split(const SetPacking& problem, Meter& meter) {
  return split(problem, Live(problem.option_count(), 1), meter);
}

}  // namespace setpiece::packing

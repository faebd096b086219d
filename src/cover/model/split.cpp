#include "cover/model/split.hpp"

#include <algorithm>
#include <utility>

#include "support/disjoint_sets.hpp"

namespace setpiece::cover {
namespace {

struct OpenHolders {
  std::uint32_t count = 0;
  Option first = no_option;
  Colour shared_colour = no_colour;
};

std::vector<OpenHolders> open_holders(const ExactCover& problem, const std::vector<Option>& open) {
  std::vector<OpenHolders> holders(problem.item_count());
  for (const Option option : open) {
    for (const auto [item, colour] : problem.members_of(option)) {
      OpenHolders& of_item = holders[item];
      if (of_item.count++ == 0) of_item = {1, option, colour};
      if (of_item.shared_colour != colour) of_item.shared_colour = no_colour;
    }
  }
  return holders;
}

bool constrains(Bounds left, const OpenHolders& holders) {
  return left.least > 0 || (holders.count > left.most && holders.shared_colour == no_colour);
}

}  // namespace

std::optional<std::vector<ExactCover>> split(const State& state, Meter& meter, Steps* /*steps*/) {
  constexpr Item left_out = UINT32_MAX;
  const ExactCover& whole = state.problem();
  std::vector<Option> open;
  open.reserve(whole.option_count() - state.decided());
  for (Option option = 0; option < whole.option_count(); ++option) {
    if (state.is_open(option)) open.push_back(option);
  }
  const std::vector<OpenHolders> holders = open_holders(whole, open);
  std::vector<Item> index_in_part(whole.item_count());
  for (Item item = 0; item < whole.item_count(); ++item) {
    if (!constrains(state.bounds_left(item), holders[item])) index_in_part[item] = left_out;
  }
  meter.work(200 + whole.option_count() + 4 * std::uint64_t{whole.item_count()});

  DisjointSets linked(whole.option_count());
  for (const Option option : open) {
    for (const Member& member : whole.members_of(option)) {
      if (index_in_part[member.item] != left_out) linked.join(option, holders[member.item].first);
    }
    meter.work(14 * whole.members_of(option).size());
  }
  struct Size {
    std::uint32_t options = 0;
    std::size_t members = 0;
  };
  std::vector<Size> sizes;
  std::vector<std::uint32_t> part_of(whole.option_count());
  for (const Option option : open) {
    const Option root = linked.find(option);  // the least, so one that has been seen
    part_of[option] = root == option ? static_cast<std::uint32_t>(sizes.size()) : part_of[root];
    Size& size = root == option ? sizes.emplace_back() : sizes[part_of[root]];
    size = {size.options + 1, size.members + whole.members_of(option).size()};
  }

  std::vector<Listing> listings(sizes.size());
  for (std::size_t part = 0; part < sizes.size(); ++part) {
    listings[part].members.reserve(sizes[part].members);
    listings[part].start.reserve(sizes[part].options + 1);
    listings[part].names.reserve(sizes[part].options);
    listings[part].has_counted_origin = whole.has_counted_origin();
  }
  for (Item item = 0; item < whole.item_count(); ++item) {
    if (index_in_part[item] == left_out) continue;
    Listing& part = listings[part_of[holders[item].first]];
    const auto [least, most] = state.bounds_left(item);
    index_in_part[item] = static_cast<Item>(part.bounds.size());
    part.bounds.push_back({least, std::min(most, holders[item].count)});
    part.item_names.push_back(whole.item_names()[item]);
    if (!whole.labels().empty()) part.labels.push_back(whole.labels()[item]);
  }
  for (const Option option : open) {
    Listing& part = listings[part_of[option]];
    for (const auto [item, colour] : whole.members_of(option)) {
      if (index_in_part[item] != left_out) part.members.push_back({index_in_part[item], colour});
    }
    part.end_option();
    part.names.push_back(whole.names()[option]);
  }

  std::ranges::stable_sort(listings, {}, [](const Listing& part) { return part.names.size(); });
  std::vector<ExactCover> parts;
  parts.reserve(listings.size());
  for (Listing& part : listings) parts.emplace_back(std::move(part), &meter);
  return parts;
}

}  // namespace setpiece::cover

#include "cover/strategy/separators.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <optional>
#include <set>
#include <utility>

// Nested dissection by a tree decomposition. Items are neighbours if they share an option.
// Minimum-degree elimination gives a tree of *bags*, each an item with its neighbours at that time.
// A bag separates the subtrees round it, so a centroid decomposition of the tree halves the problem
// at each depth.
namespace setpiece::cover {
namespace {

// With larger bags, the cases of one separator are too many to be worth aiming for.
constexpr std::size_t largest_bag = 48;
// An item with very many neighbours makes elimination quadratic, so it stops after this much work.
constexpr std::uint64_t most_work_per_member = 3000;
constexpr std::uint32_t unplaced = UINT32_MAX;

using Lists = std::vector<std::vector<Item>>;

Lists neighbours_of(const ExactCover& problem, Meter& meter) {
  Lists neighbours(problem.item_count());
  std::vector<Item> last_seen_from(problem.item_count(), unplaced);
  for (Item item = 0; item < problem.item_count(); ++item) {
    last_seen_from[item] = item;
    for (const Holder& holder : problem.holders_of(item)) {
      meter.work(problem.members_of(holder.option).size());
      for (const Member& member : problem.members_of(holder.option)) {
        if (std::exchange(last_seen_from[member.item], item) != item)
          neighbours[item].push_back(member.item);
      }
    }
    std::ranges::sort(neighbours[item]);
  }
  return neighbours;
}

// Leaves each item's list as its bag, and returns the tree.
std::optional<Lists> eliminate(Lists& neighbours, std::uint64_t deadline, Meter& meter) {
  std::set<std::pair<std::size_t, Item>> by_degree;
  for (Item item = 0; item < neighbours.size(); ++item)
    by_degree.emplace(neighbours[item].size(), item);
  std::vector<std::uint32_t> time(neighbours.size());
  std::vector<Item> merged;
  for (std::uint32_t now = 0; !by_degree.empty(); ++now) {
    const auto [degree, item] = by_degree.extract(by_degree.begin()).value();
    if (degree > largest_bag || meter.work_done() > deadline) return std::nullopt;
    time[item] = now;
    for (const Item other : neighbours[item]) {
      merged.clear();
      std::ranges::set_union(neighbours[other], neighbours[item], std::back_inserter(merged));
      std::erase_if(merged, [&, gone = item](Item each) { return each == gone || each == other; });
      by_degree.erase({neighbours[other].size(), other});
      by_degree.emplace(merged.size(), other);
      neighbours[other] = merged;
      meter.work(100 + 4 * merged.size());
    }
  }
  Lists tree(neighbours.size());
  for (Item item = 0; item < neighbours.size(); ++item) {
    if (neighbours[item].empty()) continue;
    const Item parent =
        std::ranges::min(neighbours[item], {}, [&](Item other) { return time[other]; });
    tree[item].push_back(parent);
    tree[parent].push_back(item);
  }
  return tree;
}

// The centroid of the uncut tree round `root`.
Item centroid_of(const Lists& tree, const std::vector<bool>& is_cut, Item root) {
  struct Visit {
    Item node;
    std::size_t parent;
    std::size_t size = 1;
  };
  std::vector<Visit> visits = {{root, 0}};
  for (std::size_t at = 0; at < visits.size(); ++at) {
    for (const Item next : tree[visits[at].node]) {
      if (!is_cut[next] && next != visits[visits[at].parent].node) visits.push_back({next, at});
    }
  }
  std::size_t at = visits.size() - 1;
  for (; 2 * visits[at].size <= visits.size(); --at)
    visits[visits[at].parent].size += visits[at].size;
  return visits[at].node;
}

}  // namespace

std::vector<std::uint32_t> separator_depths(const ExactCover& problem, Meter& meter) {
  for (Option option = 0; option < problem.option_count(); ++option) {
    if (problem.members_of(option).size() > largest_bag) return {};
  }
  if (problem.item_count() == 0) return {};
  Lists bags = neighbours_of(problem, meter);
  const std::optional<Lists> tree =
      eliminate(bags, meter.work_done() + most_work_per_member * problem.member_count(), meter);
  if (!tree) return {};
  std::vector<std::uint32_t> depths(problem.item_count(), unplaced);
  std::vector<bool> is_cut(problem.item_count());
  std::vector<std::pair<Item, std::uint32_t>> pending = {{0, 0}};
  while (!pending.empty()) {
    const auto [root, depth] = pending.back();
    pending.pop_back();
    const Item centroid = centroid_of(*tree, is_cut, root);
    meter.work(200);
    is_cut[centroid] = true;
    bags[centroid].push_back(centroid);
    for (const Item item : bags[centroid]) depths[item] = std::min(depths[item], depth);
    for (const Item next : (*tree)[centroid]) {
      if (!is_cut[next]) pending.emplace_back(next, depth + 1);
    }
  }
  return depths;
}

}  // namespace setpiece::cover

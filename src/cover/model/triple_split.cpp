#include "cover/model/triple_split.hpp"

#include <algorithm>
#include <utility>

#include "support/disjoint_sets.hpp"

namespace setpiece::cover {
namespace {

// In the part that holds `member`, kind 0 and the other kind differ in number.
Weights imbalance(const TripleState& state, DisjointSets& linked, Item member,
                  std::uint32_t other_kind) {
  const std::uint32_t size = state.problem().size();
  std::vector<std::int64_t> weights(state.problem().item_count());
  for (Item item = 0; item < size; ++item) {
    const Item other = other_kind * size + item;
    weights[item] = linked.find(item) == linked.find(member) ? 1 : 0;
    weights[other] = linked.find(other) == linked.find(member) ? -1 : 0;
  }
  return refutation(state, weights);
}

}  // namespace

std::optional<TripleParts> split(const TripleState& state, Meter& meter, Steps* steps) {
  const TripleProblem& whole = state.problem();
  DisjointSets linked(whole.item_count());
  std::vector<Option> open;
  for (Option option = 0; option < whole.option_count(); ++option) {
    meter.work(4);
    if (!state.is_open(option)) continue;
    const Triple& items = whole.items_of(option);
    linked.join(items[0], items[1]);
    linked.join(items[0], items[2]);
    open.push_back(option);
  }

  struct Gathered {
    std::array<std::uint32_t, 3> kinds = {};
    std::vector<Triple> options;
    std::vector<Option> names;
    std::vector<Item> labels;
  };
  std::vector<Gathered> gathered;
  std::vector<std::uint32_t> part_of(whole.size());
  std::vector<Item> index_in_kind(whole.item_count());
  for (Item item = 0; item < whole.item_count(); ++item) {
    meter.work(2);
    if (state.choices(item) == 1) continue;
    const Item root = linked.find(item);  // the least item, so one of kind 0
    if (root == item) {
      part_of[root] = static_cast<std::uint32_t>(gathered.size());
      gathered.emplace_back();
      meter.require(TripleProblem::bytes_for(0) * static_cast<double>(gathered.size()),
                    "this problem");
    }
    index_in_kind[item] = gathered[part_of[root]].kinds[item / whole.size()]++;
  }
  for (const Option option : open) {
    meter.work(4);
    const auto [first, second, third] = whole.items_of(option);
    Gathered& part = gathered[part_of[linked.find(first)]];
    const std::uint32_t size = part.kinds[0];
    if (part.kinds[1] != size || part.kinds[2] != size) {
      if (steps != nullptr)
        steps->emplace_back(imbalance(state, linked, first, part.kinds[1] != size ? 1 : 2));
      return std::nullopt;
    }
    part.options.push_back(
        {index_in_kind[first], size + index_in_kind[second], 2 * size + index_in_kind[third]});
    part.names.push_back(whole.names()[option]);
  }
  for (Item item = 0; item < whole.labels().size(); ++item) {
    if (state.choices(item) > 1)
      gathered[part_of[linked.find(item)]].labels.push_back(whole.labels()[item]);
  }

  std::ranges::stable_sort(gathered, {}, [](const Gathered& part) { return part.options.size(); });
  std::vector<TripleProblem> parts;
  parts.reserve(gathered.size());
  for (Gathered& part : gathered) {
    parts.emplace_back(part.kinds[0], std::move(part.options), std::move(part.names), &meter)
        .set_labels(std::move(part.labels));
  }
  std::ranges::reverse(parts);
  return TripleParts{std::move(parts)};
}

}  // namespace setpiece::cover

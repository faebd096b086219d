#include "cover/search/bit_level.hpp"

#include <tsl/robin_map.h>

#include <algorithm>
#include <numeric>

#include "support/lanes/lanes.hpp"

namespace setpiece::cover {
namespace {

// Levels are reused at every node, so their vectors only grow.
void make_room(std::vector<Word>& values, std::size_t size) {
  if (values.size() < size) values.resize(size);
}

}  // namespace

void BitLevel::reset(std::size_t option_total, std::size_t item_total) {
  words = (option_total + 63) / 64;
  items = item_total;
  stride = (items + most_lanes - 1) / most_lanes * most_lanes;
  make_room(masks, words * stride);
  make_room(least, stride);
  make_room(most, stride);
  make_room(rivals, caches_rivals() ? option_total * words : words);
  make_room(has_rivals, words);
  make_room(choice_points, 2 * ChoicePoint::size(words));
  depth = 0;
  is_at_root = true;
  const ChoicePoint root = choice_point(0);
  for (std::size_t word = 0; word < words; ++word) {
    root.live[word] = low_bits(option_total - 64 * word);
    root.chosen[word] = has_rivals[word] = 0;
  }
}

void BitLevel::pad() {
  for (std::size_t spare = items; spare < stride; ++spare) {
    for (std::size_t word = 0; word < words; ++word)
      masks[word * stride + spare] = masks[word * stride];
    least[spare] = least[0];
    most[spare] = most[0];
  }
}

ItemColours::ItemColours(const ExactCover& problem)
    : problem_(&problem), item_of_(problem.item_count()) {
  std::iota(item_of_.begin(), item_of_.end(), 0);
  of_member_.reserve(problem.member_count());
  tsl::robin_map<std::uint64_t, std::uint32_t> coloured;
  for (Option option = 0; option < problem.option_count(); ++option) {
    for (const auto [item, colour] : problem.members_of(option)) {
      if (colour == no_colour) {
        of_member_.push_back(item);
        continue;
      }
      const std::uint64_t pair = (std::uint64_t{item} << 32U | colour) * 0x9e3779b97f4a7c15;
      const auto [entry, is_new] = coloured.try_emplace(std::rotl(pair, 32), size());
      if (is_new) item_of_.push_back(item);
      of_member_.push_back(entry->second);
    }
  }
}

std::uint64_t build_base(BitLevel& level, const ItemColours& item_colours,
                         std::span<const Bounds> bounds) {
  constexpr std::uint32_t no_row = UINT32_MAX;
  level.is_base = true;
  level.reset(level.sources.size(), level.item_sources.size());
  const std::size_t words = level.words;
  level.holder_rows.clear();
  level.row_of_item_colour.assign(item_colours.size(), no_row);
  const auto row_of = [&](std::uint32_t item_colour) {
    std::uint32_t& row = level.row_of_item_colour[item_colour];
    if (row == no_row) {
      row = static_cast<std::uint32_t>(level.holder_rows.size() / words);
      level.holder_rows.resize(level.holder_rows.size() + words);
    }
    return &level.holder_rows[row * words];
  };
  std::uint64_t members = 0;
  for (std::size_t option = 0; option < level.sources.size(); ++option) {
    for (const std::uint32_t item_colour : item_colours.of(level.sources[option])) {
      set_bit(row_of(item_colour), option);
      if (item_colours.item_of(item_colour) != item_colour)
        set_bit(row_of(item_colours.item_of(item_colour)), option);
      ++members;
    }
  }
  level.has_counted = false;
  for (std::size_t item = 0; item < level.items; ++item) {
    const Word* options = row_of(level.item_sources[item]);
    for (std::size_t word = 0; word < words; ++word)
      level.masks[word * level.stride + item] = options[word];
    level.least[item] = bounds[item].least;
    level.most[item] = bounds[item].most;
    level.has_counted |= item_colours.problem().bounds_of(level.item_sources[item]).is_counted();
  }
  level.pad();
  return 100 + 2 * members + level.holder_rows.size() + item_colours.size() / 8;
}

void find_base_rivals(const BitLevel& level, const ItemColours& item_colours, Option option,
                      Word* rivals) {
  const std::size_t words = level.words;
  std::fill_n(rivals, words, 0);
  for (const std::uint32_t item_colour : item_colours.of(level.sources[option])) {
    const Item item = item_colours.item_of(item_colour);
    if (item_colours.problem().bounds_of(item).is_counted()) continue;
    const Word* holders = &level.holder_rows[level.row_of_item_colour[item] * words];
    const Word* sharers = &level.holder_rows[level.row_of_item_colour[item_colour] * words];
    const Word can_share = item == item_colour ? 0 : ~Word{0};
    for (std::size_t word = 0; word < words; ++word)
      rivals[word] |= holders[word] & ~(sharers[word] & can_share);
  }
  clear_bit(rivals, option);
}

}  // namespace setpiece::cover

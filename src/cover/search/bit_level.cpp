#include "cover/search/bit_level.hpp"

#include <algorithm>

#include "support/lanes/lanes.hpp"

namespace setpiece::cover {
namespace {

// Levels are reused at every node, so their vectors only grow.
void make_room(std::vector<Word>& values, std::size_t size) {
  if (values.size() < size) values.resize(size);
}

// Calls visit(column, option) for each member: with its colour, and with none.
void for_each_entry(BitLevel& level, const ItemColours& item_colours, auto visit) {
  for (std::size_t option = 0; option < level.sources.size(); ++option) {
    for (const std::uint32_t item_colour : item_colours.of(level.sources[option])) {
      visit(level.columns[item_colour], option);
      if (const Item item = item_colours.item_of(item_colour); item != item_colour)
        visit(level.columns[item], option);
    }
  }
}

// Returns how many entries they have.
std::uint64_t fill_columns(BitLevel& level, const ItemColours& item_colours) {
  level.columns.assign(item_colours.size(), {});
  for_each_entry(level, item_colours, [](Column& column, std::size_t) { ++column.options; });
  std::size_t end = 0;
  std::uint64_t entries = 0;
  for (Column& column : level.columns) {
    column.first = end;
    end += level.is_row(column) ? level.words : column.options;
    entries += column.options;
  }
  level.column_words.assign(end, 0);
  for_each_entry(level, item_colours, [&](Column& column, std::size_t option) {
    if (level.is_row(column)) return set_bit(&level.column_words[column.first], option);
    level.column_words[column.first++] = option;
  });
  for (Column& column : level.columns) column.first -= level.is_row(column) ? 0 : column.options;
  return entries;
}

std::span<const Word> words_of(const BitLevel& level, Column column) {
  return std::span(level.column_words)
      .subspan(column.first, level.is_row(column) ? level.words : column.options);
}

// Adds the holders that are not among the sharers, which are some of them.
void add_rivals(const BitLevel& level, Column holders, Column sharers, Word* rivals) {
  const std::span<const Word> holding = words_of(level, holders);
  const std::span<const Word> sharing = words_of(level, sharers);
  auto sharer = sharing.begin();
  if (level.is_row(sharers)) {
    for (std::size_t word = 0; word < holding.size(); ++word)
      rivals[word] |= holding[word] & ~sharing[word];
  } else if (level.is_row(holders)) {
    for (std::size_t word = 0; word < holding.size(); ++word) {
      Word spared = 0;
      while (sharer != sharing.end() && *sharer / 64 == word) spared |= bit(*sharer++ % 64);
      rivals[word] |= holding[word] & ~spared;
    }
  } else {
    for (const Word holder : holding) {
      if (sharer != sharing.end() && *sharer == holder) {
        ++sharer;
      } else {
        set_bit(rivals, holder);
      }
    }
  }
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
  widths.resize(std::max(widths.size(), option_total));
  make_room(choice_points, 2 * ChoicePoint::size(words));
  depth = 0;
  is_at_root = true;
  const ChoicePoint root = choice_point(0);
  *root.covered = 0;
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

std::uint64_t build_base(BitLevel& level, const ItemColours& item_colours,
                         std::span<const Bounds> bounds) {
  const ExactCover& problem = item_colours.problem();
  level.is_base = true;
  level.reset(level.sources.size(), level.item_sources.size());
  const std::uint64_t entries = fill_columns(level, item_colours);
  std::fill_n(level.masks.begin(), level.words * level.stride, 0);
  std::fill_n(level.widths.begin(), level.sources.size(), 0);
  level.has_counted = false;
  for (std::size_t item = 0; item < level.items; ++item) {
    const auto add = [&](std::size_t word, Word options) {
      level.masks[word * level.stride + item] |= options;
      while (options != 0) ++level.widths[64 * word + pop_lowest(options)];
    };
    const Column column = level.columns[level.item_sources[item]];
    for (std::size_t at = 0; const Word word : words_of(level, column))
      level.is_row(column) ? add(at++, word) : add(word / 64, bit(word % 64));
    level.least[item] = bounds[item].least;
    level.most[item] = bounds[item].most;
    level.has_counted |= problem.bounds_of(level.item_sources[item]).is_counted();
  }
  level.pad();
  return 100 + 2 * entries + level.column_words.size() + level.words * level.stride / 4 +
         item_colours.size() / 2;
}

void find_base_rivals(const BitLevel& level, const ItemColours& item_colours, Option option,
                      Word* rivals) {
  std::fill_n(rivals, level.words, 0);
  for (const std::uint32_t item_colour : item_colours.of(level.sources[option])) {
    const Item item = item_colours.item_of(item_colour);
    if (item_colours.problem().bounds_of(item).is_counted()) continue;
    add_rivals(level, level.columns[item],
               item == item_colour ? Column() : level.columns[item_colour], rivals);
  }
  clear_bit(rivals, option);
}

}  // namespace setpiece::cover

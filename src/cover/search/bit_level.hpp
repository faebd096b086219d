#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "cover/model/item_colours.hpp"
#include "cover/search/transpositions.hpp"
#include "support/bits.hpp"

// The search on bitsets numbers its options afresh whenever they fit in far fewer words. Each
// numbering is a *level*. A level's masks are stored word by word, so that a vector takes the same
// word of several items:
//
//                item 0    item 1    item 2   ...  padding, which repeats item 0
//     word 0     options 0 to 63 of each item
//     word 1     options 64 to 127
//
// Only items that are needed or counted have a mask. All else that options must agree on, colours
// included, is in each option's *rivals*: those that cannot be chosen with it.
namespace setpiece::cover {

/// A search node whose branches are not all done, as a view of three words and four sets of
/// options. A chosen option stays live, so an item that is covered has just one live option.
struct ChoicePoint {
  Word* header;
  Word* covered;       ///< how many items the chosen options hold, where the level is wide
  Word* found_before;  ///< the search's running total when it came here
  Word* open;          ///< at that time, if the node is to go in the transposition table
  Word* live;
  Word* chosen;
  Word* untried;

  static constexpr std::size_t size(std::size_t words) { return 3 + 4 * words; }
  ChoicePoint(Word* at, std::size_t words)
      : header(at),
        covered(at + 1),
        found_before(at + 2),
        open(at + 3),
        live(open + words),
        chosen(live + words),
        untried(chosen + words) {}

  [[nodiscard]] std::uint32_t branches() const {
    return static_cast<std::uint32_t>(*header >> 32U);
  }
  [[nodiscard]] std::uint32_t branches_left() const { return static_cast<std::uint32_t>(*header); }
  void set_branches(Word all, Word left) const { *header = all << 32U | left; }
};

/// The options of a base level that hold one item colour. They are a row of bits or, if they are
/// few, a list, so that memory grows with the members and not with items times options.
struct Column {
  std::size_t first = 0;  ///< in BitLevel::column_words
  std::uint32_t options = 0;
};

struct BitLevel {
  /// An item's index shares 32 bits with its number of options.
  static constexpr unsigned item_bits = 12;
  static constexpr std::size_t most_items = 1U << item_bits;
  static constexpr std::size_t most_options = 1U << 18U;
  /// Wider levels keep no table of rivals, which grows as the square of the words.
  static constexpr std::size_t most_cached_words = 48;

  /// Sizes everything for these many options and items, and leaves the search at its root.
  void reset(std::size_t option_total, std::size_t item_total);
  /// Call it once the masks and bounds of the real items are written.
  void pad();

  [[nodiscard]] ChoicePoint choice_point(std::size_t at) {
    return {&choice_points[at * ChoicePoint::size(words)], words};
  }
  [[nodiscard]] bool caches_rivals() const { return words <= most_cached_words; }
  [[nodiscard]] bool is_row(Column column) const {
    return 4 * std::size_t{column.options} >= words;
  }

  std::size_t words = 0;
  std::size_t items = 0;
  std::size_t stride = 0;  ///< items and padding
  std::vector<Word> masks;
  bool has_counted = false;
  std::vector<Word> least;  ///< for each item, with has_counted
  std::vector<Word> most;
  std::vector<std::uint32_t> widths;  ///< for each option, how many masks have it

  /// A *base* level is built from the problem, and any other from the level before it.
  bool is_base = true;
  /// Each option's index in the problem, for a base level, or else in the level before.
  std::vector<Option> sources;
  /// For a base level: the problem's item behind each mask, and a column for each item colour.
  std::vector<Item> item_sources;
  std::vector<Column> columns;
  std::vector<Word> column_words;
  /// Otherwise: the options of the level before that are kept.
  std::vector<Word> kept;

  /// The first level that is narrow enough numbers the transposition table's keys. It and those
  /// after it share its generation, and have their options as a set in its numbering.
  std::uint64_t generation = 0;
  Transpositions::Key in_keys = {};

  std::vector<Word> rivals;  ///< a row for each option, filled when first wanted
  std::vector<Word> has_rivals;

  std::vector<Word> choice_points;
  std::size_t depth = 0;  ///< choice points in use; the next one holds the current node
  bool is_at_root = true;
};

/// Makes a base level of the options in `level.sources`, and the items in `level.item_sources`,
/// which have these bounds left. Returns the work that it took.
std::uint64_t build_base(BitLevel& level, const ItemColours& item_colours,
                         std::span<const Bounds> bounds);

/// Writes the rivals of an option of a base level.
void find_base_rivals(const BitLevel& level, const ItemColours& item_colours, Option option,
                      Word* rivals);

}  // namespace setpiece::cover

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "cover/model/problem.hpp"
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

/// A search node whose branches are not all done, as a view of a header word and three sets of
/// options. A chosen option stays live, so an item that is covered has just one live option.
struct ChoicePoint {
  Word* header;
  Word* live;
  Word* chosen;
  Word* untried;

  static constexpr std::size_t size(std::size_t words) { return 1 + 3 * words; }
  ChoicePoint(Word* at, std::size_t words)
      : header(at), live(at + 1), chosen(live + words), untried(chosen + words) {}

  [[nodiscard]] std::uint32_t branches() const {
    return static_cast<std::uint32_t>(*header >> 32U);
  }
  [[nodiscard]] std::uint32_t branches_left() const { return static_cast<std::uint32_t>(*header); }
  void set_branches(Word all, Word left) const { *header = all << 32U | left; }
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

  std::size_t words = 0;
  std::size_t items = 0;
  std::size_t stride = 0;  ///< items and padding
  std::vector<Word> masks;
  bool has_counted = false;
  std::vector<Word> least;  ///< for each item, with has_counted
  std::vector<Word> most;

  /// A *base* level is built from the problem, and any other from the level before it.
  bool is_base = true;
  /// Each option's index in the problem, for a base level, or else in the level before.
  std::vector<Option> sources;
  /// For a base level: the problem's item behind each mask, and a row of options for each
  /// item colour.
  std::vector<Item> item_sources;
  std::vector<Word> holder_rows;
  std::vector<std::uint32_t> row_of_item_colour;
  /// Otherwise: the options of the level before that are kept.
  std::vector<Word> kept;

  std::vector<Word> rivals;  ///< a row for each option, filled when first wanted
  std::vector<Word> has_rivals;

  std::vector<Word> choice_points;
  std::size_t depth = 0;  ///< choice points in use; the next one holds the current node
  bool is_at_root = true;
};

/// Numbers the *item colours*: an item with one of its colours, or with none. All options that hold
/// an item in one colour have the same rivals through it, so they share a row of bits.
class ItemColours {
 public:
  explicit ItemColours(const ExactCover& problem);

  /// For each of an option's members. An item's own index stands for it with no colour.
  [[nodiscard]] std::span<const std::uint32_t> of(Option option) const {
    const std::span<const Member> members = problem_->members_of(option);
    return {of_member_.data() + (members.data() - problem_->members_of(0).data()), members.size()};
  }
  [[nodiscard]] std::size_t size() const { return item_of_.size(); }
  [[nodiscard]] Item item_of(std::uint32_t item_colour) const { return item_of_[item_colour]; }
  [[nodiscard]] const ExactCover& problem() const { return *problem_; }

 private:
  const ExactCover* problem_;
  std::vector<std::uint32_t> of_member_;
  std::vector<Item> item_of_;
};

/// Makes a base level of the options in `level.sources`, and the items in `level.item_sources`,
/// which have these bounds left. Returns the work that it took.
std::uint64_t build_base(BitLevel& level, const ItemColours& item_colours,
                         std::span<const Bounds> bounds);

/// Writes the rivals of an option of a base level.
void find_base_rivals(const BitLevel& level, const ItemColours& item_colours, Option option,
                      Word* rivals);

}  // namespace setpiece::cover

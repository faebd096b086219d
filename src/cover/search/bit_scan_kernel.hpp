// The part of bit_kernel.hpp that finds the tightest item and the forced options.
namespace bit_kernel {

using cover::BitLevel;
using cover::ChoicePoint;

inline constexpr std::size_t most_narrow_words = 4;
inline constexpr Word no_choice = 0x7fffffff;
inline constexpr Word one_choice = Word{1} << BitLevel::item_bits;

inline Lanes first_items() {
  static constexpr std::array<Word, most_lanes> indices = {0, 1, 2, 3, 4, 5, 6, 7};
  return load<Lanes>(indices.data());
}

// A *scan* is one vector pass over the items. It returns the needed item with the fewest choices,
// as (choices << item_bits | index): the choices are 0 at a dead end, and the result is no_choice
// if nothing is needed. It also writes the options that are forced, which may include some that are
// already chosen.

// For a few words, and no counted item.
template <std::size_t Words>
[[gnu::always_inline]] inline Word scan_narrow(const BitLevel& level, const Word* live,
                                               Word* forced) {
  Lanes tightest = Lanes{} + no_choice;
  Lanes only[Words] = {};
  Lanes item = first_items();
  const Word* masks = level.masks.data();
  const std::size_t stride = level.stride;
  for (std::size_t first = 0; first < level.items; first += lanes, item += lanes) {
    Lanes options[Words];
    Lanes count = {};
    for (std::size_t word = 0; word < Words; ++word) {
      options[word] = load<Lanes>(masks + word * stride + first) & live[word];
      count += popcounts(options[word]);
    }
    const auto is_single = count == 1;
    for (std::size_t word = 0; word < Words; ++word)
      only[word] = is_single ? only[word] | options[word] : only[word];
    tightest = is_single ? tightest : least(tightest, count << BitLevel::item_bits | item);
  }
  for (std::size_t word = 0; word < Words; ++word) forced[word] = or_of(only[word]);
  return least_of(tightest);
}

inline Lanes count_in(const Word* masks, std::size_t stride, const Word* options,
                      std::size_t words) {
  Lanes count = {};
  for (std::size_t word = 0; word < words; ++word)
    count += popcounts(load<Lanes>(masks + word * stride) & options[word]);
  return count;
}

// The options, among one word, of the items whose flag is set.
inline Word flagged_options(const BitLevel& level, std::size_t word, const Word* flags) {
  Lanes options = {};
  for (std::size_t first = 0; first < level.items; first += lanes) {
    options |= load<Lanes>(&level.masks[word * level.stride + first]) & load<Lanes>(flags + first);
  }
  return or_of(options);
}

// For many words, where exact counts are costly and most scans end in a dead end or a forced
// option. So a first pass tells only none, one and more apart, over the words that have open
// options. An item with none is covered, unless there are more such items than are covered.
inline Word scan_wide(const BitLevel& level, const ChoicePoint& node, Word* forced, Word* scratch) {
  const std::size_t stride = level.stride;
  const std::size_t items = level.items;
  const Word* const masks = level.masks.data();
  Word* const singles = scratch;  // items with one option
  Word* const open = singles + stride + lanes;
  Word* const open_words = open + level.words;
  std::size_t words = 0;
  for (std::size_t word = 0; word < level.words; ++word) {
    open[words] = node.live[word] & ~node.chosen[word];
    open_words[words] = word;
    words += open[words] != 0 ? 1 : 0;
    forced[word] = 0;
  }

  std::size_t single_count = 0;
  std::size_t empty_count = 0;
  Lanes item = first_items();
  for (std::size_t first = 0; first < items; first += lanes, item += lanes) {
    Lanes once = {};
    Lanes twice = {};
    for (std::size_t at = 0; at < words; ++at) {
      const Lanes options = load<Lanes>(masks + open_words[at] * stride + first) & open[at];
      twice |= once & options;
      once |= options;
    }
    const auto real = static_cast<Picks>(low_bits(items - first));
    const Picks empty = where_equal(once, Lanes{}) & real;
    const Picks single = where_equal(twice | (once & (once - 1)), Lanes{}) & real & ~empty;
    store_picked(singles + single_count, item, single);
    single_count += std::popcount(single);
    empty_count += std::popcount(empty);
  }
  if (empty_count > *node.covered) return 0;
  for (const Word single : std::span(singles, single_count)) {
    for (std::size_t at = 0; at < words; ++at)
      forced[open_words[at]] |= masks[open_words[at] * stride + single] & open[at];
  }
  if (single_count > 0) return one_choice | singles[0];

  Lanes tightest = Lanes{} + no_choice;
  item = first_items();
  for (std::size_t first = 0; first < items; first += lanes, item += lanes) {
    Lanes count = {};
    for (std::size_t at = 0; at < words; ++at)
      count += popcounts(load<Lanes>(masks + open_words[at] * stride + first) & open[at]);
    tightest = count == 0 ? tightest : least(tightest, count << BitLevel::item_bits | item);
  }
  return least_of(tightest);
}

// With counted items. It first kills the open options of those that are full, until none is left.
inline Word scan_counted(const BitLevel& level, std::size_t words, const ChoicePoint& node,
                         Word* forced, Word* scratch) {
  Word* is_forcing = scratch;
  Word* is_full = scratch + level.stride;
  for (;;) {
    Lanes tightest = Lanes{} + no_choice;
    Lanes any_full = {};
    Lanes item = first_items();
    for (std::size_t first = 0; first < level.items; first += lanes, item += lanes) {
      const Lanes count = count_in(&level.masks[first], level.stride, node.live, words);
      const Lanes taken = count_in(&level.masks[first], level.stride, node.chosen, words);
      const auto fewest = load<Lanes>(&level.least[first]);
      const auto most = load<Lanes>(&level.most[first]);
      Lanes choice =
          taken < fewest ? (count - fewest + 1) << BitLevel::item_bits | item : Lanes{} + no_choice;
      choice = count < fewest ? Lanes{} : choice;
      choice = taken > most ? Lanes{} : choice;
      const Lanes full = taken == most ? count - taken : Lanes{};
      store(is_forcing + first, reinterpret_cast<Lanes>(choice >> BitLevel::item_bits == 1));
      store(is_full + first, reinterpret_cast<Lanes>(full != 0));
      any_full |= full;
      tightest = least(tightest, choice);
    }
    const Word choice = least_of(tightest);
    if (choice < one_choice) return choice;
    if (or_of(any_full) != 0) {
      for (std::size_t word = 0; word < words; ++word)
        node.live[word] &= ~flagged_options(level, word, is_full) | node.chosen[word];
      continue;
    }
    const bool has_forced = choice >> BitLevel::item_bits == 1;
    for (std::size_t word = 0; word < words; ++word) {
      forced[word] = has_forced ? flagged_options(level, word, is_forcing) & node.live[word] : 0;
    }
    return choice;
  }
}

}  // namespace bit_kernel

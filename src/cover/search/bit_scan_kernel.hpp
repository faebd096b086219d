// The part of bit_kernel.hpp that finds the tightest item and the forced options.
namespace bit_kernel {

using cover::BitLevel;
using cover::ChoicePoint;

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

// For many words. Finding the forced options takes a second pass, so it is made only if some are
// new.
inline Word scan_wide(const BitLevel& level, const ChoicePoint& node, Word* forced, Word* scratch) {
  Word* is_forcing = scratch;
  Word* chosen_words = scratch + level.stride;
  std::size_t chosen_count = 0;
  for (std::size_t word = 0; word < level.words; ++word) {
    chosen_words[chosen_count] = word;
    chosen_count += node.chosen[word] != 0 ? 1 : 0;
  }
  Lanes tightest = Lanes{} + no_choice;
  Lanes item = first_items();
  for (std::size_t first = 0; first < level.items; first += lanes, item += lanes) {
    const Word* masks = &level.masks[first];
    const Lanes count = count_in(masks, level.stride, node.live, level.words);
    Lanes covering = {};
    for (const Word word : std::span(chosen_words, chosen_count))
      covering |= load<Lanes>(masks + word * level.stride) & node.chosen[word];
    const Lanes choice = covering == 0 ? count << BitLevel::item_bits | item : Lanes{} + no_choice;
    store(is_forcing + first, reinterpret_cast<Lanes>(choice >> BitLevel::item_bits == 1));
    tightest = least(tightest, choice);
  }
  const Word choice = least_of(tightest);
  const bool has_forced = choice >> BitLevel::item_bits == 1;
  for (std::size_t word = 0; word < level.words; ++word) {
    forced[word] = has_forced ? flagged_options(level, word, is_forcing) & node.live[word] : 0;
  }
  return choice;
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

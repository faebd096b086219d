#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "support/bits.hpp"

namespace setpiece::cover {

/// A transposition table for the search on bitsets. With no counted item, the open options decide
/// all that follows, so they key the count of a subtree. An entry is a word with its *generation*
/// and count, and then its whole key, so a hit is exact. A new entry evicts the one in its place.
///
/// Many problems never come to a node twice, so the table rests while it has few hits.
class Transpositions {
 public:
  static constexpr std::size_t most_key_words = 15;
  static constexpr Word most_count = UINT32_MAX;
  using Key = std::array<Word, most_key_words>;

  /// For a new search on that many words, in that much memory.
  void fit(std::size_t words, double bytes);
  /// Keys of different generations never match, so each may number its options in its own way.
  std::uint64_t new_generation();
  /// Wakes the table, grows it or rests it, by its hits so far. Returns whether it woke.
  bool review();

  [[nodiscard]] bool is_awake() const { return is_awake_; }
  [[nodiscard]] std::size_t key_words() const { return key_words_; }

  /// The count, or more than most_count if it is not known.
  [[gnu::always_inline]] Word find(std::uint64_t generation, const Key& key) {
    const Word* const entry = entry_for(key);
    Word difference = (entry[0] ^ generation) & ~most_count;
    for (std::size_t word = 0; word < key_words_; ++word) difference |= entry[1 + word] ^ key[word];
    ++lookups_;
    hits_ += difference == 0 ? 1 : 0;
    return difference == 0 ? entry[0] & most_count : ~Word{0};
  }
  [[gnu::always_inline]] void store(std::uint64_t generation, const Key& key, Word count) {
    Word* const entry = entry_for(key);
    entry[0] = generation | count;
    for (std::size_t word = 0; word < key_words_; ++word) entry[1 + word] = key[word];
  }

 private:
  [[gnu::always_inline]] Word* entry_for(const Key& key) {
    Word hash = 0;
    for (std::size_t word = 0; word < key_words_; ++word)
      hash = (std::rotl(hash, 27) ^ key[word]) * 0x9e3779b97f4a7c15;
    return &entries_[((hash >> 32U) * size_ >> 32U) * (1 + key_words_)];
  }

  std::vector<Word> entries_;
  std::size_t size_ = 0;
  std::size_t most_size_ = 0;
  std::size_t key_words_ = 0;
  std::uint64_t generation_ = 0;  // in the top half of a word, and never 0 in an entry

  bool is_awake_ = false;
  std::uint64_t lookups_ = 0;
  std::uint64_t hits_ = 0;
  std::uint32_t rest_ = 1;  // in reviews
  std::uint32_t rest_left_ = 1;
};

}  // namespace setpiece::cover

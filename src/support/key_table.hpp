#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "support/bits.hpp"

// Hashing of the keys of dynamic programming: strings of a few words, all of one length. That
// length is `Words` where the compiler knows it, which unrolls every loop here.
namespace setpiece {

/// Multiplicative hashing, so the top bits are the best mixed.
template <std::size_t Words>
Word hash_of(std::span<const Word, Words> key) {
  Word hash = 0;
  for (const Word word : key)
    hash = (std::rotl(hash, 27) ^ word ^ word >> 32U) * 0x9e3779b97f4a7c15;
  return hash;
}

/// Open addressing with linear probing, in 2^bits slots of which some are empty (0). Returns the
/// slot that stands for `key`, or else the empty one where it belongs. `key_in(slot)` gives the
/// address of a full slot's key.
template <std::size_t Words>
inline std::uint32_t& find_slot(std::uint32_t* slots, unsigned bits,
                                std::span<const Word, Words> key, Word hash, auto key_in) {
  for (std::size_t at = hash >> (64 - bits);; at = (at + 1) & (bit(bits) - 1)) {
    if (slots[at] == 0) return slots[at];
    const Word* const known = key_in(slots[at]);
    Word difference = 0;  // std::equal would call memcmp
    for (std::size_t word = 0; word < key.size(); ++word) difference |= key[word] ^ known[word];
    if (difference == 0) return slots[at];
  }
}

/// Interns keys: numbers them from 0, in the order that they first come.
template <std::size_t Words = std::dynamic_extent>
class KeyTable {
 public:
  using Key = std::span<const Word, Words>;

  explicit KeyTable(std::size_t words = Words) : words_(words) {}

  /// Empties it, with room for that many keys.
  void reset(std::size_t most) {
    bits_ = std::bit_width(most + most / 2 + 1);
    slots_.assign(bit(bits_), 0);
    keys_.clear();
    size_ = 0;
  }

  std::uint32_t number_of(Key key) {
    std::uint32_t& slot = find_slot(slots_.data(), bits_, key, hash_of(key),
                                    [&](std::uint32_t full) { return (*this)[full - 1].data(); });
    if (slot == 0) {
      for (const Word word : key) keys_.push_back(word);
      slot = ++size_;
    }
    return slot - 1;
  }

  Key operator[](std::size_t number) const {
    const std::size_t words = Words == std::dynamic_extent ? words_ : Words;
    return Key(&keys_[number * words], words);
  }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return 8 * keys_.capacity() + 4 * slots_.capacity(); }

 private:
  std::size_t words_;
  unsigned bits_ = 1;
  std::uint32_t size_ = 0;
  std::vector<std::uint32_t> slots_;  // 1 + a key's number
  std::vector<Word> keys_;
};

}  // namespace setpiece

#pragma once

#include <cstdint>
#include <vector>

#include "support/bits.hpp"
#include "support/counts_by_size.hpp"

namespace setpiece::packing {

/// Counts by size in carry-save form, so that adding two polynomials is one vector loop.
///
/// Counts are in base 2^60, and plane p has digit p of each. A digit may overflow until the top bit
/// of its word is set, so carries are rare.
class CarrySaveCounts {
 public:
  /// One packing, of size 0.
  static CarrySaveCounts of_empty_packing();

  [[nodiscard]] bool is_zero() const { return length_ == 0; }
  [[nodiscard]] std::uint64_t least_size() const { return least_; }
  [[nodiscard]] std::size_t bytes() const {
    return is_zero() ? 0 : 24 + sizeof(Word) * digits_.size();
  }

  /// Adds the other's counts, each to a size larger by `shift`, up to the size `most`. Its least
  /// size must stay within that.
  void add(const CarrySaveCounts& other, std::uint32_t shift, std::uint64_t most);
  /// Whether adding the other unshifted needs no more room.
  [[nodiscard]] bool has_room_for(const CarrySaveCounts& other) const;

  [[nodiscard]] CountsBySize counts() const;

 private:
  void widen(std::uint32_t least, std::uint32_t end, std::uint32_t planes);
  void carry();

  std::uint32_t least_ = 0;
  std::uint32_t length_ = 0;
  std::uint32_t planes_ = 0;
  std::vector<Word> digits_;
};

}  // namespace setpiece::packing

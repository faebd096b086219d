#pragma once

#include <cstdint>
#include <vector>

#include "packing/problem.hpp"
#include "support/bits.hpp"
#include "support/counts_by_size.hpp"

namespace setpiece::packing {

/// Visits every packing, with a row of bits for the options that may follow each. It suits parts in
/// which most options are rivals, where a sweep would merge little.
class BitSearch {
 public:
  /// Its table then takes 128 MiB.
  static constexpr std::uint32_t most_options = 1U << 15U;
  static double bytes_for(const Problem& part) {
    return 8.0 * part.option_count() * static_cast<double>(words_for(part.option_count()));
  }

  /// It stops at packings of size `most`. The part must outlive it.
  BitSearch(const Problem& part, std::uint64_t most, Meter& meter);

  /// A guess at the work, from random descents.
  [[nodiscard]] double forecast(Meter& meter) const;
  [[nodiscard]] CountsBySize count(Meter& meter) const;

 private:
  [[nodiscard]] const Word* followers_of(Option option) const {
    return &followers_[option * words_];
  }
  [[nodiscard]] std::vector<std::uint64_t> count_from(Option first, Meter& meter) const;

  const Problem& part_;
  std::size_t words_;
  std::size_t most_;
  bool has_sizes_ = false;
  Bits followers_;
};

}  // namespace setpiece::packing

#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "setpiece/count.hpp"
#include "support/meter.hpp"
#include "support/multiword.hpp"

namespace setpiece {

/// Entry k counts the solutions of size k. These are the coefficients of a generating polynomial:
/// a graph's matching polynomial, or its independence polynomial.
using CountsBySize = std::vector<Count>;

inline Count count_at(const CountsBySize& counts, std::uint64_t size) {
  return size < counts.size() ? counts[size] : 0;
}

inline Count sum_of(const std::vector<Count>& counts) {
  return std::accumulate(counts.begin(), counts.end(), Count());
}

inline Count as_count(DoubleWord value) {
  return Count::from_words(std::array{static_cast<Word>(value), static_cast<Word>(value >> 64U)});
}

/// The counts of independent components taken together: the product of their polynomials, cut off
/// after the size `most`.
CountsBySize product_of(std::vector<CountsBySize> components, std::uint64_t most, Meter& meter);

}  // namespace setpiece

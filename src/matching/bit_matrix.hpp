#pragma once

#include <cstddef>
#include <vector>

#include "matching/graph.hpp"
#include "support/bits.hpp"
#include "support/meter.hpp"

namespace setpiece::matching {

/// Left vertex i is joined to right vertex first + k where bit start + k is set, for k < length.
struct BitRow {
  std::size_t start;
  Vertex first;
  Vertex length;

  /// The row's 64 bits from its k-th, with zeros past its end.
  [[nodiscard]] Word bits_at(const Word* bits, std::size_t k) const {
    return window(bits, start + k) & low_bits(length - k);
  }
};

/// A dense bipartite graph that stays as bits, so that a search tests 64 edges at once.
struct BitMatrix {
  const Word* bits;
  std::vector<BitRow> rows;
  Vertex right_count;
};

/// A maximum matching, by a greedy start and then breadth-first searches for augmenting paths.
Matching match_dense(const BitMatrix& matrix, Meter& meter);

/// For each right vertex, whether an alternating path from an unmatched left vertex reaches it.
std::vector<bool> reached_rights(const BitMatrix& matrix, const Matching& matching, Meter& meter);

}  // namespace setpiece::matching

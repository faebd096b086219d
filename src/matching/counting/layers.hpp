#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "support/bits.hpp"
#include "support/meter.hpp"

// The tables of the frontier DP. A *layer* has a count for each k-subset of w variables, in
// colexicographic order, so that it falls in two at its top variable:
//
//     layer(w, k)  =  layer(w - 1, k)  then  layer(w - 1, k - 1)
//                     top variable 0         top variable 1
//
// A count is some digits, each in a 64-bit word with room to spare, so layers add as vectors.
namespace setpiece::matching {

inline constexpr int widest_frontier = 250;
/// A *leaf* is the part of a layer in which only these lowest variables differ. Their runs are too
/// short for vectors, and go by lists of moves instead.
inline constexpr int most_leaf_variables = 8;

/// Exact below 2^53, and 0 unless 0 <= k <= n.
class Binomials {
 public:
  void extend_to(int n);
  [[nodiscard]] double operator()(int n, std::int64_t k) const {
    return k < 0 || k > n ? 0 : values_[n * (n + 1) / 2 + k];
  }

 private:
  std::vector<double> values_;
  int rows_ = 0;
};

/// How the variables after a step stand to those before it.
struct Variable {
  bool is_neighbour;  ///< of the vertex that the step eliminates
  bool is_new;        ///< so the old layers lack it
};

/// A layer over the old variables, and how many times it is added.
struct Term {
  const Word* counts;
  Word factor = 1;
};

/// One step's way from old layers to new ones.
class LayerStep {
 public:
  /// `variables` has the lowest first. A neighbour is unmatched while it has the value
  /// `unmatched`, as a new one has at first.
  void prepare(std::span<const Variable> variables, bool unmatched, std::size_t digits);

  /// Writes the layer of `ones`-subsets. It is the sum of `terms` as they are, and of `matching`,
  /// if that is not null, with each unmatched neighbour in turn made matched.
  void write(Word* layer, int ones, std::span<const Term> terms, const Word* matching,
             Meter& meter);

  [[nodiscard]] std::size_t size_of(int variables, std::int64_t ones) const {
    return static_cast<std::size_t>(binomials_(variables, ones));
  }

 private:
  struct Move {
    std::uint16_t from;
    std::uint16_t to;
  };
  // For the subsets of the lowest variables that have one number of ones.
  struct Leaf {
    std::vector<std::uint16_t> places;  // of the old subsets, among the new
    std::vector<Move> moves;
  };
  struct Scratch {
    std::vector<Term> terms;
    std::vector<Word> sum;
  };
  class Writer;

  Binomials binomials_;
  std::vector<Variable> variables_;
  std::vector<int> new_below_;  // for each number of variables
  bool unmatched_ = false;
  std::size_t digits_ = 1;
  int leaf_width_ = 0;
  std::uint32_t leaf_key_ = UINT32_MAX;
  std::vector<Leaf> leaves_;
  std::vector<Scratch> scratch_;  // one for each piece that may be written at once
};

}  // namespace setpiece::matching

#include "matching/counting/layers.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "support/vectors.hpp"

namespace setpiece::matching {
namespace {

// A piece of a layer is about this many words, and threads take so many between looks at the meter.
constexpr int piece_bits = 15;
constexpr std::size_t pieces_at_once = 32;

// Each subset's place in its layer.
constexpr auto ranks = [] {
  std::array<std::uint16_t, bit(most_leaf_variables)> all = {};
  std::array<std::uint16_t, most_leaf_variables + 1> seen = {};
  for (unsigned subset = 0; subset < all.size(); ++subset)
    all[subset] = seen[std::popcount(subset)]++;
  return all;
}();

SETPIECE_KERNEL void sum_terms(Word* __restrict sum, std::size_t words, const Term* terms,
                               std::size_t count) {
  std::size_t next = 0;
  if (count % 2 == 1) {
    const auto [counts, factor] = terms[next++];
    if (factor == 1) {
      for (std::size_t at = 0; at < words; ++at) sum[at] = counts[at];
    } else {
      for (std::size_t at = 0; at < words; ++at) sum[at] = counts[at] * factor;
    }
  } else {
    std::fill_n(sum, words, 0);
  }
  for (; next < count; next += 2) {
    const auto [one, one_factor] = terms[next];
    const auto [other, other_factor] = terms[next + 1];
    if (one_factor == 1 && other_factor == 1) {
      for (std::size_t at = 0; at < words; ++at) sum[at] += one[at] + other[at];
    } else {
      for (std::size_t at = 0; at < words; ++at)
        sum[at] += one[at] * one_factor + other[at] * other_factor;
    }
  }
}

}  // namespace

void Binomials::extend_to(int n) {
  for (; rows_ <= n; ++rows_) {
    for (int k = 0; k <= rows_; ++k)
      values_.push_back(k == 0 ? 1 : (*this)(rows_ - 1, k - 1) + (*this)(rows_ - 1, k));
  }
}

void LayerStep::prepare(std::span<const Variable> variables, bool unmatched, std::size_t digits) {
  variables_.assign(variables.begin(), variables.end());
  unmatched_ = unmatched;
  digits_ = digits;
  binomials_.extend_to(static_cast<int>(variables.size()) + 1);
  new_below_.assign(1, 0);
  for (const Variable variable : variables)
    new_below_.push_back(new_below_.back() + int{variable.is_new});

  leaf_width_ = std::min(static_cast<int>(variables.size()), most_leaf_variables);
  unsigned fresh = 0;
  unsigned neighbours = 0;
  for (int index = 0; index < leaf_width_; ++index) {
    fresh |= unsigned{variables[index].is_new} << index;
    neighbours |= unsigned{variables[index].is_neighbour} << index;
  }
  const std::uint32_t key =
      ((fresh << most_leaf_variables | neighbours) * 16 + leaf_width_) * 2 + unsigned{unmatched};
  if (std::exchange(leaf_key_, key) == key) return;
  leaves_.resize(most_leaf_variables + 1);
  for (Leaf& leaf : leaves_) leaf.places.clear(), leaf.moves.clear();
  const unsigned old = static_cast<unsigned>(low_bits(leaf_width_)) & ~fresh;
  for (unsigned subset = 0, index = 0; index < bit(std::popcount(old));
       ++index, subset = (subset - old) & old) {
    const unsigned placed = subset | (unmatched ? fresh : 0);
    leaves_[std::popcount(placed)].places.push_back(ranks[placed]);
    for (Word choices = neighbours & (unmatched ? placed : ~placed); choices != 0;) {
      const unsigned moved = placed ^ bit(pop_lowest(choices));
      leaves_[std::popcount(moved)].moves.push_back({ranks[index], ranks[moved]});
    }
  }
}

// Writes a layer from its top variable down, so that each leaf is written once, from all its terms.
// Only the half that `path` picks is written at each of the first `path_length` variables.
class LayerStep::Writer {
 public:
  Writer(const LayerStep& step, Scratch& scratch, std::size_t path, int path_length)
      : step_(step),
        scratch_(scratch),
        path_(path),
        path_end_(static_cast<int>(step.variables_.size()) - path_length) {}

  void write(Word* layer, int ones, std::span<const Term> terms, const Word* matching) {
    std::ranges::copy(terms, scratch_.terms.begin());
    descend(layer, static_cast<int>(step_.variables_.size()), ones, scratch_.terms.data(),
            terms.size(), matching);
  }

 private:
  // The words of an old layer over the lowest `width` variables, which would have `ones` with the
  // new ones.
  [[nodiscard]] std::size_t old_words(int width, int ones) const {
    const int fresh = step_.new_below_[width];
    return step_.size_of(width - fresh, ones - (step_.unmatched_ ? fresh : 0)) * step_.digits_;
  }

  void descend(Word* layer, int width, int ones, Term* terms, std::size_t count,
               const Word* matching);
  template <std::size_t Digits>
  SETPIECE_KERNEL static void write_leaf(Writer* self, Word* layer, int ones, const Term* terms,
                                         std::size_t count, const Word* matching);

  const LayerStep& step_;
  Scratch& scratch_;
  std::size_t path_;
  int path_end_;
};

// With Digits 0, the step says how many there are.
template <std::size_t Digits>
SETPIECE_KERNEL void LayerStep::Writer::write_leaf(Writer* self, Word* __restrict layer, int ones,
                                                   const Term* terms, std::size_t count,
                                                   const Word* __restrict matching) {
  const LayerStep& step = self->step_;
  const std::size_t digits = Digits == 0 ? step.digits_ : Digits;
  const auto& [places, moves] = step.leaves_[ones];
  const std::size_t words = step.size_of(step.leaf_width_, ones) * digits;
  if (places.size() * digits == words) {
    sum_terms(layer, words, terms, count);
  } else {
    std::fill_n(layer, words, 0);
    Word* __restrict sum = self->scratch_.sum.data();
    sum_terms(sum, places.size() * digits, terms, count);
    for (const std::size_t place : places) {
      for (std::size_t digit = 0; digit < digits; ++digit) layer[place * digits + digit] = *sum++;
    }
  }
  if (matching == nullptr) return;
  for (const auto [from, to] : moves) {
    for (std::size_t digit = 0; digit < digits; ++digit)
      layer[to * digits + digit] += matching[from * digits + digit];
  }
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the frontier is wide
void LayerStep::Writer::descend(Word* layer, int width, int ones, Term* terms, std::size_t count,
                                const Word* matching) {
  if (width == step_.leaf_width_) {
    switch (step_.digits_) {
      case 1: return vectorised<write_leaf<1>>(this, layer, ones, terms, count, matching);
      case 2: return vectorised<write_leaf<2>>(this, layer, ones, terms, count, matching);
      case 3: return vectorised<write_leaf<3>>(this, layer, ones, terms, count, matching);
      default: return vectorised<write_leaf<0>>(this, layer, ones, terms, count, matching);
    }
  }
  const bool is_new = step_.variables_[--width].is_new;
  const int matching_ones = ones + (step_.unmatched_ ? 1 : -1);
  // The half of an old layer in which the top variable has that value, or null if it is empty.
  const auto half = [&](const Word* counts, int all_ones, bool value) -> const Word* {
    if (counts == nullptr || (is_new && value != step_.unmatched_) ||
        old_words(width, all_ones - int{value}) == 0)
      return nullptr;
    return counts + (value && !is_new ? old_words(width, all_ones) : 0);
  };
  for (const bool value : {false, true}) {
    const bool is_on_path =
        width < path_end_ || value == ((path_ >> (width - path_end_) & 1U) != 0);
    if (!is_on_path || step_.size_of(width, ones - int{value}) == 0) continue;
    Term* below = terms + count;
    std::size_t kept = 0;
    if (const Word* first = count == 0 ? nullptr : half(terms->counts, ones, value)) {
      const std::ptrdiff_t offset = first - terms->counts;
      for (; kept < count; ++kept) below[kept] = {terms[kept].counts + offset, terms[kept].factor};
    }
    if (step_.variables_[width].is_neighbour && value != step_.unmatched_) {
      if (const Word* matched = half(matching, matching_ones, !value)) below[kept++] = {matched};
    }
    descend(layer + (value ? step_.size_of(width, ones) * step_.digits_ : 0), width,
            ones - int{value}, below, kept, half(matching, matching_ones, value));
  }
}

void LayerStep::write(Word* layer, int ones, std::span<const Term> terms, const Word* matching,
                      Meter& meter) {
  const int width = static_cast<int>(variables_.size());
  const std::size_t words = size_of(width, ones) * digits_;
  const int levels = width - leaf_width_;
  const int path_length =
      std::clamp(static_cast<int>(std::bit_width(words)) - piece_bits, 0, levels);
  const std::size_t pieces = bit(path_length);
  const std::size_t count = std::min(pieces_at_once, pieces);
  if (scratch_.size() < count) scratch_.resize(count);
  for (Scratch& scratch : std::span(scratch_).first(count)) {
    // Each level keeps its own terms, and may add one.
    scratch.terms.resize(
        std::max(scratch.terms.size(), (terms.size() + levels + 1) * (levels + 1)));
    scratch.sum.resize(
        std::max(scratch.sum.size(), size_of(leaf_width_, leaf_width_ / 2) * digits_));
  }
  for (std::size_t first = 0; first < pieces; first += count) {
    const auto write_piece = [&](std::size_t index) {
      Writer(*this, scratch_[index], first + index, path_length)
          .write(layer, ones, terms, matching);
    };
    count == 1 ? write_piece(0) : meter.run_slices(count, write_piece);
    meter.work(16 + words / pieces * count);
  }
}

}  // namespace setpiece::matching

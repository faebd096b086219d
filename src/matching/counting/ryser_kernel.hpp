#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "support/multiword.hpp"
#include "support/vectors.hpp"

// The inner sum of Ryser's formula. The rows are split in two. A *block* is all the choices among
// the inner rows, for one choice among the outer, and each factor of a term is inner + outer.
//
//     Factors   three vectors of 16 lanes; no lane's factor passes 31 in size, so the three
//               multiply within 16 bits
//     Mask      a bit for each term of a block
namespace setpiece::matching::ryser {

inline constexpr int largest_factor = 31;
inline constexpr std::size_t group_size = 48;
inline constexpr std::size_t most_block_terms = 2048;

using Sixteen = std::int16_t __attribute__((vector_size(32)));
using Eight = std::int32_t __attribute__((vector_size(32)));
using Four = Word __attribute__((vector_size(32)));

struct alignas(32) Factors {
  std::array<std::int16_t, group_size> lanes;
};
struct alignas(32) Mask {
  std::array<Word, most_block_terms / 64> words;
};

/// Modulo 2^(64 Words).
template <std::size_t Words>
using Residue = std::array<Word, Words>;

template <class Vector>
SETPIECE_KERNEL void load(Vector& vector, const void* from) {
  std::memcpy(&vector, __builtin_assume_aligned(from, 32), sizeof vector);
}

/// Lists the terms whose bit is set in every mask, and returns how many there are. `terms` has
/// room for a few past the last.
SETPIECE_KERNEL std::size_t list_survivors(std::span<const Mask* const> masks,
                                           std::uint16_t* terms) {
  constexpr std::size_t vectors = sizeof(Mask) / sizeof(Four);
  std::array<Four, vectors> all;
  all.fill(~Four{});
  for (const Mask* mask : masks) {
#pragma GCC unroll 8
    for (std::size_t index = 0; index < vectors; ++index) {
      Four part;
      load(part, &mask->words[4 * index]);
      all[index] &= part;
    }
  }
  Mask kept;
  std::memcpy(&kept, all.data(), sizeof kept);
  // Most words have no bit or one, so both loops take their first bits without a branch.
  std::size_t count = 0;
  Word unfinished = 0;
#pragma GCC unroll 32
  for (std::size_t index = 0; index < kept.words.size(); ++index) {
    Word& word = kept.words[index];
    terms[count] = static_cast<std::uint16_t>(64 * index + std::countr_zero(word));
    count += word != 0 ? 1 : 0;
    word &= word - 1;
    unfinished |= Word{word != 0} << index;
  }
  while (unfinished != 0) {
    const int index = std::countr_zero(unfinished);
    Word& word = kept.words[index];
    terms[count++] = static_cast<std::uint16_t>(64 * index + pop_lowest(word));
    unfinished &= unfinished - Word{word == 0};
  }
  return count;
}

/// The group's 48 factors, as four of twelve each.
SETPIECE_KERNEL std::array<std::int64_t, 4> products_of(const Factors& inner,
                                                        const Factors& outer) {
  Sixteen threes = Sixteen{} + 1;
  for (std::size_t first = 0; first < group_size; first += 16) {
    Sixteen one;
    Sixteen other;
    load(one, &inner.lanes[first]);
    load(other, &outer.lanes[first]);
    threes *= one + other;
  }
  const auto pairs = reinterpret_cast<Eight>(threes);
  const Eight sixes = (pairs << 16 >> 16) * (pairs >> 16);
  std::array<std::int64_t, 4> twelves;
  for (std::size_t index = 0; index < 4; ++index)
    twelves[index] = std::int64_t{sixes[index]} * sixes[index + 4];
  return twelves;
}

template <std::size_t Words>
SETPIECE_KERNEL Residue<Words> residue_of(__int128_t value) {
  Residue<Words> residue;
  for (std::size_t word = 0; word < Words; ++word)
    residue[word] = static_cast<Word>(value >> (word < 2 ? 64 * word : 127));
  return residue;
}

/// sum += one * other.
template <std::size_t Words>
SETPIECE_KERNEL void add_product(Residue<Words>& sum, const Residue<Words>& one,
                                 const Residue<Words>& other) {
  if constexpr (Words == 2) {
    const auto whole = [](const Residue<2>& words) {
      return DoubleWord{words[1]} << 64U | words[0];
    };
    const DoubleWord result = whole(sum) + whole(one) * whole(other);
    sum = {static_cast<Word>(result), static_cast<Word>(result >> 64U)};
  } else {
    for (std::size_t word = 0; word < Words; ++word)
      add_multiple(&sum[word], std::span(other).first(Words - word), one[word]);
  }
}

template <std::size_t Words>
SETPIECE_KERNEL Residue<Words> product(const Residue<Words>& one, const Residue<Words>& other) {
  Residue<Words> result = {};
  add_product(result, one, other);
  return result;
}

/// The sum of a block's terms. `inner` has `Groups` of factors for each term.
template <std::size_t Words, std::size_t Groups>
SETPIECE_KERNEL Residue<Words> sum_block(std::span<const Mask* const> masks, const Factors* inner,
                                         const Factors* outer) {
  std::array<std::uint16_t, most_block_terms + 1> terms;
  const std::size_t count = list_survivors(masks, terms.data());
  Residue<Words> sum = {};
  for (std::size_t index = 0; index < count; ++index) {
    std::array<Residue<Words>, 2> halves;
    for (std::size_t group = 0; group < Groups; ++group) {
      const auto parts = products_of(inner[terms[index] * Groups + group], outer[group]);
      for (std::size_t half = 0; half < 2; ++half) {
        const auto value = residue_of<Words>(__int128_t{parts[2 * half]} * parts[2 * half + 1]);
        halves[half] = group == 0 ? value : product(halves[half], value);
      }
    }
    add_product(sum, halves[0], halves[1]);
  }
  return sum;
}

}  // namespace setpiece::matching::ryser

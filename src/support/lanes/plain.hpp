#pragma once

#include <algorithm>
#include <cstring>
#include <span>

#include "support/bits.hpp"
#include "support/lanes/shuffles.hpp"

#if defined(__aarch64__) && !defined(SETPIECE_PORTABLE)
#include <arm_neon.h>
#define SETPIECE_NEON
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

// Vectors of 128 bits, which are NEON on ARM, SIMD in WebAssembly, and SSE2 on x86-64.
// NOLINTBEGIN(portability-simd-intrinsics)
namespace setpiece::plain {

inline constexpr std::size_t lanes = 2;
inline constexpr std::size_t short_lanes = 8;
inline constexpr std::size_t byte_lanes = 16;
using Lanes = Word __attribute__((vector_size(16)));
using Shorts = std::uint16_t __attribute__((vector_size(16)));
using Bytes = std::int8_t __attribute__((vector_size(16)));

template <class Vector>
Vector load(const void* from) {
  Vector values;
  std::memcpy(&values, from, sizeof values);
  return values;
}
void store(void* to, auto values) { std::memcpy(to, &values, sizeof values); }

inline Lanes least(Lanes one, Lanes other) { return one < other ? one : other; }
inline Word least_of(Lanes words) { return std::min<Word>(words[0], words[1]); }
inline Word or_of(Lanes words) { return words[0] | words[1]; }
inline Picks where_equal(Lanes one, Lanes other) {
  return static_cast<Picks>(or_of(reinterpret_cast<Lanes>(one == other) & Lanes{1, 2}));
}
struct LanePair {
  Lanes firsts;
  Lanes seconds;
};
inline LanePair load_pairs(const std::array<const void*, lanes>& from) {
  const auto one = load<Lanes>(from[0]);
  const auto other = load<Lanes>(from[1]);
  return {Lanes{one[0], other[0]}, Lanes{one[1], other[1]}};
}
inline Word extract(Word word, Word mask) {
  Word packed = 0;
  for (word &= mask; word != 0;) packed |= bit(std::popcount(mask & (bit(pop_lowest(word)) - 1)));
  return packed;
}
inline Word deposit(Word word, Word mask) {
  Word spread = 0;
  for (; mask != 0 && word != 0; word >>= 1U) spread |= (word & 1U) << pop_lowest(mask);
  return spread;
}
inline void store_picked(Word* to, Lanes words, Picks picks) {
  to[0] = words[0];
  to[picks & 1U] = words[1];
}
inline Bytes even_bytes(Bytes one, Bytes other) {
  return Bytes{one[0],   one[2],   one[4],   one[6],   one[8],   one[10],   one[12],   one[14],
               other[0], other[2], other[4], other[6], other[8], other[10], other[12], other[14]};
}
inline Bytes as_bytes(std::span<const int> values, std::size_t first) {
  std::array<std::int8_t, byte_lanes> bytes;
  bytes.fill(-1);
  if (first + byte_lanes <= values.size()) {
    std::copy_n(&values[first], byte_lanes, bytes.begin());
  } else if (first < values.size()) {
    std::ranges::copy(values.subspan(first), bytes.begin());
  }
  return load<Bytes>(bytes.data());
}

// Each instruction set spells the next four its own way.
#ifdef SETPIECE_NEON

inline Lanes popcounts(Lanes words) {
  const uint8x16_t by_byte = vcntq_u8(reinterpret_cast<uint8x16_t>(words));
  return reinterpret_cast<Lanes>(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(by_byte))));
}
inline Picks nonzero(Shorts values) {
  return vaddvq_u16(reinterpret_cast<uint16x8_t>((values != 0)) &
                    uint16x8_t{1, 2, 4, 8, 16, 32, 64, 128});
}
inline Word top_bits(Bytes bytes) {
  const auto bits =
      reinterpret_cast<uint8x16_t>(reinterpret_cast<Lanes>(bytes < 0) & 0x8040201008040201);
  return vaddv_u8(vget_low_u8(bits)) | Word{vaddv_u8(vget_high_u8(bits))} << 8U;
}
inline Bytes shuffled(Bytes bytes, Bytes from) {
  return reinterpret_cast<Bytes>(
      vqtbl1q_u8(reinterpret_cast<uint8x16_t>(bytes), reinterpret_cast<uint8x16_t>(from)));
}
inline constexpr bool has_byte_shuffle = true;

#elif defined(__wasm_simd128__)

inline Lanes popcounts(Lanes words) {
  const auto by_half = reinterpret_cast<Lanes>(wasm_u32x4_extadd_pairwise_u16x8(
      wasm_u16x8_extadd_pairwise_u8x16(wasm_i8x16_popcnt(reinterpret_cast<v128_t>(words)))));
  return (by_half + (by_half << 32U)) >> 32U;
}
inline Picks nonzero(Shorts values) {
  return wasm_i16x8_bitmask(reinterpret_cast<v128_t>(values != 0));
}
inline Word top_bits(Bytes bytes) { return wasm_i8x16_bitmask(reinterpret_cast<v128_t>(bytes)); }
inline Bytes shuffled(Bytes bytes, Bytes from) {
  return reinterpret_cast<Bytes>(
      wasm_i8x16_swizzle(reinterpret_cast<v128_t>(bytes), reinterpret_cast<v128_t>(from)));
}
inline constexpr bool has_byte_shuffle = true;

#else

inline Lanes popcounts(Lanes words) {
  return Lanes{static_cast<Word>(std::popcount(words[0])),
               static_cast<Word>(std::popcount(words[1]))};
}
// A product gathers bits from all over a word into its top.
inline Picks nonzero(Shorts values) {
  const auto halves = reinterpret_cast<Lanes>((values != 0) & Shorts{1, 2, 4, 8, 16, 32, 64, 128});
  return static_cast<Picks>(or_of(halves) * 0x0001000100010001 >> 48U);
}
inline Word top_bits(Bytes bytes) {
  constexpr Word gather = 0x0002040810204081;
  const Lanes tops = reinterpret_cast<Lanes>(bytes) & 0x8080808080808080;
  return tops[0] * gather >> 56U | tops[1] * gather >> 56U << 8U;
}
inline Bytes shuffled(Bytes bytes, Bytes from) {
  for (std::size_t lane = 0; lane < byte_lanes; ++lane) from[lane] = bytes[from[lane] & 15];
  return from;
}
inline constexpr bool has_byte_shuffle = false;

#endif

inline Bytes look_up(Word table, Bytes at) {
  return shuffled(reinterpret_cast<Bytes>(Lanes{table, 0}), at);
}
inline void store_picked(std::uint16_t* to, Shorts values, Picks picks) {
  if constexpr (has_byte_shuffle) {
    store(to, shuffled(reinterpret_cast<Bytes>(values),
                       load<Bytes>(&packing_shuffles<std::uint16_t, 8>[picks])));
  } else {
    for (std::size_t lane = 0; lane < short_lanes; to += picks >> lane++ & 1U) *to = values[lane];
  }
}

}  // namespace setpiece::plain
// NOLINTEND(portability-simd-intrinsics)

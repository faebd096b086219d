#pragma once

#include "support/lanes/avx2.hpp"

// Vectors of 512 bits.
#ifdef SETPIECE_AVX512
#include <immintrin.h>

// NOLINTBEGIN(portability-simd-intrinsics)
namespace setpiece::avx512 {

inline constexpr std::size_t lanes = 8;
inline constexpr std::size_t short_lanes = 32;
inline constexpr std::size_t byte_lanes = 64;
using Lanes = Word __attribute__((vector_size(64)));
using Shorts = std::uint16_t __attribute__((vector_size(64)));
using Bytes = std::int8_t __attribute__((vector_size(64)));

template <class Vector>
SETPIECE_AVX512 Vector load(const void* from) {
  Vector values;
  std::memcpy(&values, from, sizeof values);
  return values;
}
SETPIECE_AVX512 void store(void* to, auto values) { std::memcpy(to, &values, sizeof values); }

SETPIECE_AVX512 inline avx2::Lanes low_half(Lanes words) {
  return avx2::Lanes{words[0], words[1], words[2], words[3]};
}
SETPIECE_AVX512 inline avx2::Lanes high_half(Lanes words) {
  return avx2::Lanes{words[4], words[5], words[6], words[7]};
}
SETPIECE_AVX512 __m512i joined(auto low, auto high) {
  const __m512i wide = _mm512_castsi256_si512(reinterpret_cast<__m256i>(low));
  return _mm512_mask_inserti64x4(wide, 0xff, wide, reinterpret_cast<__m256i>(high), 1);
}

SETPIECE_AVX512 inline Lanes popcounts(Lanes words) {
  return reinterpret_cast<Lanes>(_mm512_popcnt_epi64(reinterpret_cast<__m512i>(words)));
}
SETPIECE_AVX512 inline Lanes least(Lanes one, Lanes other) {
  return reinterpret_cast<Lanes>(
      _mm512_min_epu32(reinterpret_cast<__m512i>(one), reinterpret_cast<__m512i>(other)));
}
SETPIECE_AVX512 inline Word least_of(Lanes words) {
  return avx2::least_of(avx2::least(low_half(words), high_half(words)));
}
SETPIECE_AVX512 inline Word or_of(Lanes words) {
  return avx2::or_of(low_half(words) | high_half(words));
}
using avx2::deposit;
using avx2::extract;
SETPIECE_AVX512 inline Picks where_equal(Lanes one, Lanes other) {
  return _mm512_cmpeq_epi64_mask(reinterpret_cast<__m512i>(one), reinterpret_cast<__m512i>(other));
}
struct LanePair {
  Lanes firsts;
  Lanes seconds;
};
SETPIECE_AVX512 inline LanePair load_pairs(const std::array<const void*, lanes>& from) {
  using avx2::load_halves;
  const __m512i even = joined(load_halves(from[0], from[2]), load_halves(from[4], from[6]));
  const __m512i odd = joined(load_halves(from[1], from[3]), load_halves(from[5], from[7]));
  return {reinterpret_cast<Lanes>(_mm512_unpacklo_epi64(even, odd)),
          reinterpret_cast<Lanes>(_mm512_unpackhi_epi64(even, odd))};
}
// The form that compresses straight to memory is very slow on Zen 4.
SETPIECE_AVX512 inline void store_picked(Word* to, Lanes words, Picks picks) {
  const auto all = reinterpret_cast<__m512i>(words);
  store(to, _mm512_mask_compress_epi64(all, static_cast<__mmask8>(picks), all));
}

SETPIECE_AVX512 inline Picks nonzero(Shorts values) {
  return _mm512_test_epi16_mask(reinterpret_cast<__m512i>(values),
                                reinterpret_cast<__m512i>(values));
}
SETPIECE_AVX512 inline void store_picked(std::uint16_t* to, Shorts values, Picks picks) {
  const auto all = reinterpret_cast<__m512i>(values);
  store(to, _mm512_mask_compress_epi16(all, picks, all));
}

SETPIECE_AVX512 inline Word top_bits(Bytes bytes) {
  return _mm512_movepi8_mask(reinterpret_cast<__m512i>(bytes));
}
SETPIECE_AVX512 inline Bytes even_bytes(Bytes one, Bytes other) {
  return reinterpret_cast<Bytes>(joined(_mm512_cvtepi16_epi8(reinterpret_cast<__m512i>(one)),
                                        _mm512_cvtepi16_epi8(reinterpret_cast<__m512i>(other))));
}
SETPIECE_AVX512 inline Bytes look_up(Word table, Bytes at) {
  return reinterpret_cast<Bytes>(_mm512_shuffle_epi8(reinterpret_cast<__m512i>(Lanes{} + table),
                                                     reinterpret_cast<__m512i>(at)));
}
SETPIECE_AVX512 inline Bytes as_bytes(std::span<const int> values, std::size_t first) {
  return reinterpret_cast<Bytes>(
      joined(avx2::as_bytes(values, first), avx2::as_bytes(values, first + avx2::byte_lanes)));
}

}  // namespace setpiece::avx512
// NOLINTEND(portability-simd-intrinsics)
#endif

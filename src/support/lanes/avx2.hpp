#pragma once

#include <algorithm>
#include <cstring>
#include <span>

#include "support/bits.hpp"
#include "support/lanes/shuffles.hpp"
#include "support/vectors.hpp"

// Vectors of 256 bits.
#ifdef SETPIECE_AVX2
#include <immintrin.h>

// NOLINTBEGIN(portability-simd-intrinsics)
namespace setpiece::avx2 {

inline constexpr std::size_t lanes = 4;
inline constexpr std::size_t short_lanes = 16;
inline constexpr std::size_t byte_lanes = 32;
using Lanes = Word __attribute__((vector_size(32)));
using Shorts = std::uint16_t __attribute__((vector_size(32)));
using Bytes = std::int8_t __attribute__((vector_size(32)));

template <class Vector>
SETPIECE_AVX2 Vector load(const void* from) {
  Vector values;
  std::memcpy(&values, from, sizeof values);
  return values;
}
SETPIECE_AVX2 void store(void* to, auto values) { std::memcpy(to, &values, sizeof values); }

SETPIECE_AVX2 inline Lanes popcounts(Lanes words) {
  constexpr Word nibbles = 0x0f0f0f0f0f0f0f0f;
  const __m256i table = _mm256_setr_epi64x(0x0302020102010100, 0x0403030203020201,
                                           0x0302020102010100, 0x0403030203020201);
  const __m256i low = _mm256_shuffle_epi8(table, reinterpret_cast<__m256i>(words & nibbles));
  const __m256i high = _mm256_shuffle_epi8(table, reinterpret_cast<__m256i>(words >> 4U & nibbles));
  return reinterpret_cast<Lanes>(_mm256_sad_epu8(_mm256_add_epi8(low, high), __m256i{}));
}
SETPIECE_AVX2 inline Lanes least(Lanes one, Lanes other) {
  return reinterpret_cast<Lanes>(
      _mm256_min_epu32(reinterpret_cast<__m256i>(one), reinterpret_cast<__m256i>(other)));
}
SETPIECE_AVX2 inline Word least_of(Lanes words) {
  const auto all = reinterpret_cast<__m256i>(words);
  const __m128i half = _mm_min_epu32(_mm256_castsi256_si128(all), _mm256_extracti128_si256(all, 1));
  return _mm_cvtsi128_si64(_mm_min_epu32(half, _mm_unpackhi_epi64(half, half)));
}
SETPIECE_AVX2 inline Word or_of(Lanes words) {
  const auto all = reinterpret_cast<__m256i>(words);
  const __m128i half = _mm256_castsi256_si128(all) | _mm256_extracti128_si256(all, 1);
  return _mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half));
}
SETPIECE_AVX2 inline Word extract(Word word, Word mask) { return _pext_u64(word, mask); }
SETPIECE_AVX2 inline Word deposit(Word word, Word mask) { return _pdep_u64(word, mask); }
SETPIECE_AVX2 inline Picks where_equal(Lanes one, Lanes other) {
  return _mm256_movemask_pd(reinterpret_cast<__m256d>(one == other));
}
struct LanePair {
  Lanes firsts;
  Lanes seconds;
};
SETPIECE_AVX2 inline __m256i load_halves(const void* low, const void* high) {
  return _mm256_loadu2_m128i(static_cast<const __m128i*>(high), static_cast<const __m128i*>(low));
}
SETPIECE_AVX2 inline LanePair load_pairs(const std::array<const void*, lanes>& from) {
  const __m256i even = load_halves(from[0], from[2]);
  const __m256i odd = load_halves(from[1], from[3]);
  return {reinterpret_cast<Lanes>(_mm256_unpacklo_epi64(even, odd)),
          reinterpret_cast<Lanes>(_mm256_unpackhi_epi64(even, odd))};
}
SETPIECE_AVX2 inline void store_picked(Word* to, Lanes words, Picks picks) {
  store(to, _mm256_permutevar8x32_epi32(reinterpret_cast<__m256i>(words),
                                        load<__m256i>(&packing_shuffles<Word, lanes>[picks])));
}

SETPIECE_AVX2 inline Picks nonzero(Shorts values) {
  const auto is_zero = reinterpret_cast<__m256i>(values == 0);
  return 0xffff ^ _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(is_zero),
                                                    _mm256_extracti128_si256(is_zero, 1)));
}
SETPIECE_AVX2 inline void store_picked(std::uint16_t* to, Shorts values, Picks picks) {
  const auto& shuffles = packing_shuffles<std::uint16_t, 8>;
  const __m256i packed =
      _mm256_shuffle_epi8(reinterpret_cast<__m256i>(values),
                          load_halves(&shuffles[picks & 0xffU], &shuffles[picks >> 8U]));
  store(to, _mm256_castsi256_si128(packed));
  store(to + std::popcount(picks & 0xffU), _mm256_extracti128_si256(packed, 1));
}

SETPIECE_AVX2 inline Word top_bits(Bytes bytes) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(bytes)));
}
SETPIECE_AVX2 inline Bytes even_bytes(Bytes one, Bytes other) {
  const __m256i low = _mm256_set1_epi16(0xff);
  const __m256i mingled = _mm256_packus_epi16(reinterpret_cast<__m256i>(one) & low,
                                              reinterpret_cast<__m256i>(other) & low);
  return reinterpret_cast<Bytes>(_mm256_permute4x64_epi64(mingled, 0xd8));
}
SETPIECE_AVX2 inline Bytes look_up(Word table, Bytes at) {
  return reinterpret_cast<Bytes>(_mm256_shuffle_epi8(reinterpret_cast<__m256i>(Lanes{} + table),
                                                     reinterpret_cast<__m256i>(at)));
}
SETPIECE_AVX2 inline __m256i eight_of(std::span<const int> values, std::size_t first) {
  const __m256i inside = _mm256_cmpgt_epi32(
      _mm256_set1_epi32(static_cast<int>(values.size()) - static_cast<int>(first)),
      _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
  return _mm256_maskload_epi32(values.data() + std::min(first, values.size() - 1), inside) |
         ~inside;
}
SETPIECE_AVX2 inline Bytes as_bytes(std::span<const int> values, std::size_t first) {
  const __m256i mingled = _mm256_packs_epi16(
      _mm256_packs_epi32(eight_of(values, first), eight_of(values, first + 8)),
      _mm256_packs_epi32(eight_of(values, first + 16), eight_of(values, first + 24)));
  return reinterpret_cast<Bytes>(
      _mm256_permutevar8x32_epi32(mingled, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
}

}  // namespace setpiece::avx2
// NOLINTEND(portability-simd-intrinsics)
#endif

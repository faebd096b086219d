#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

// Powers and logarithms to five digits, for heuristics. Unlike the standard library's, they
// vectorise and give the same bits on every platform, so a search takes the same path everywhere.
namespace setpiece {

/// Floored at 2^-64, clear of zero and of slow subnormal arithmetic.
inline float two_to_the_minus(float bits) {
  constexpr float deepest = 64;
  // Comparing as integers also tames NaN, whose bits are above those of every number.
  bits = std::bit_cast<float>(
      std::min(std::bit_cast<std::uint32_t>(bits), std::bit_cast<std::uint32_t>(deepest)));
  // NOLINTBEGIN(*-incorrect-roundings, *-use-std-numbers): never negative; fitted coefficients
  const auto whole = static_cast<std::int32_t>(bits + 0.5F);
  const float rest = static_cast<float>(whole) - bits;
  const float power =
      1 + rest * (0.693121F + rest * (0.240223F + rest * (0.055922F + rest * 0.009666F)));
  // NOLINTEND(*-incorrect-roundings, *-use-std-numbers)
  return std::bit_cast<float>(std::bit_cast<std::int32_t>(power) - whole * (1 << 23));
}

/// For 0 bits or more.
inline double two_to_the(double bits) {
  constexpr double past_any_double = 2000;
  const double whole = std::ceil(bits);
  return std::ldexp(double{two_to_the_minus(static_cast<float>(whole - bits))},
                    static_cast<int>(std::min(whole, past_any_double)));
}

inline float binary_log(float value) {
  constexpr std::int32_t root_half = 0x3f3504f3;
  const std::int32_t exponent = (std::bit_cast<std::int32_t>(value) - root_half) >> 23;
  const auto near_one =
      std::bit_cast<float>(std::bit_cast<std::int32_t>(value) - exponent * (1 << 23));
  const float ratio = (near_one - 1) / (near_one + 1);
  return static_cast<float>(exponent) + ratio * (2.885326F + 0.979130F * ratio * ratio);
}

}  // namespace setpiece

#include "support/convolution.hpp"

#include <algorithm>
#include <bit>

// A number-theoretic transform: a Fourier transform modulo a prime, so nothing is rounded.
namespace setpiece {
namespace {

using Residue = std::uint64_t;

// Modulo this prime, 2^64 = 2^32 - 1 and 2^96 = -1, so a product is reduced with no division.
constexpr Residue prime = 0xffff'ffff'0000'0001;
constexpr Residue primitive_root = 7;
// Loops report their work in stretches of this many steps, which keeps the meter out of them.
constexpr std::size_t steps_per_report = 4096;

// Branchless, since a branch here would be mispredicted half of the time.
Residue minus(Residue one, Residue other) {
  return one - other + (prime & -static_cast<Residue>(one < other));
}
Residue plus(Residue one, Residue other) { return minus(one, prime - other); }

Residue times(Residue one, Residue other) {
  const __uint128_t product = static_cast<__uint128_t>(one) * other;
  const auto low = static_cast<Residue>(product);
  const auto high = static_cast<Residue>(product >> 64U);
  return plus(minus(low < prime ? low : low - prime, high >> 32U),
              (high & UINT32_MAX) * UINT32_MAX);
}

Residue raised(Residue base, std::uint64_t exponent) {
  Residue power = 1;
  for (; exponent != 0; exponent /= 2, base = times(base, base)) {
    if (exponent % 2 == 1) power = times(power, base);
  }
  return power;
}

// The first size / 2 powers of a root of unity of order `size`, in bit-reversed order.
std::vector<Residue> twiddles_of(Residue root, std::size_t size) {
  std::vector<Residue> twiddles(size / 2, 1);
  for (std::size_t known = 1; known < twiddles.size(); known *= 2) {
    const Residue factor = raised(root, size / 4 / known);
    for (std::size_t at = 0; at < known; ++at) twiddles[known + at] = times(twiddles[at], factor);
  }
  return twiddles;
}

// Applies `butterfly` to each pair of values that are `half` apart in one block of twice that.
template <class Butterfly>
void for_each_pair(std::vector<Residue>& values, std::size_t half,
                   const std::vector<Residue>& twiddles, Meter& meter, Butterfly butterfly) {
  const int shift = std::countr_zero(half);
  for (std::size_t first = 0; first < twiddles.size(); first += steps_per_report) {
    const std::size_t end = std::min(twiddles.size(), first + steps_per_report);
    for (std::size_t pair = first; pair < end; ++pair) {
      Residue* const low = &values[pair + (pair & ~(half - 1))];
      butterfly(low[0], low[half], twiddles[pair >> shift]);
    }
    meter.work(end - first);
  }
}

std::vector<Residue> spectrum_of(std::span<const std::uint32_t> terms,
                                 const std::vector<Residue>& twiddles, Meter& meter) {
  std::vector<Residue> values(2 * twiddles.size());
  std::ranges::copy(terms, values.begin());
  for (std::size_t half = twiddles.size(); half > 0; half /= 2) {
    for_each_pair(values, half, twiddles, meter, [](Residue& low, Residue& high, Residue twiddle) {
      const Residue turned = times(high, twiddle);
      high = minus(low, turned);
      low = plus(low, turned);
    });
  }
  return values;
}

}  // namespace

std::vector<std::uint64_t> convolution(std::span<const std::uint32_t> one,
                                       std::span<const std::uint32_t> other, Meter& meter) {
  const std::size_t terms = one.size() + other.size() - 1;
  const std::size_t size = std::bit_ceil(terms + 1);
  meter.require(3.0 * sizeof(Residue) * static_cast<double>(size), "a count this long");
  const Residue root = raised(primitive_root, (prime - 1) / size);
  std::vector<Residue> twiddles = twiddles_of(root, size);
  std::vector<Residue> values = spectrum_of(one, twiddles, meter);
  const std::vector<Residue> factors = spectrum_of(other, twiddles, meter);
  const Residue scale = prime - (prime - 1) / size;  // 1 / size
  for (std::size_t at = 0; at < size; ++at)
    values[at] = times(times(values[at], factors[at]), scale);

  twiddles = twiddles_of(raised(root, size - 1), size);
  for (std::size_t half = 1; half < size; half *= 2) {
    for_each_pair(values, half, twiddles, meter, [](Residue& low, Residue& high, Residue twiddle) {
      const Residue difference = minus(low, high);
      low = plus(low, high);
      high = times(difference, twiddle);
    });
  }
  values.resize(terms);
  return values;
}

}  // namespace setpiece

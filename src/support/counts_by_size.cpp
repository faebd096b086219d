#include "support/counts_by_size.hpp"

#include <algorithm>
#include <utility>

#include "support/long_counts.hpp"

namespace setpiece {
namespace {

CountsBySize convolve(const CountsBySize& one, const CountsBySize& other, std::uint64_t most,
                      Meter& meter) {
  const std::size_t sizes = std::min<std::uint64_t>(one.size() + other.size() - 2, most) + 1;
  const auto longest = [](const CountsBySize& counts) {
    return static_cast<double>(words_in(*std::ranges::max_element(counts, {}, words_in)));
  };
  // The product, and its two factors, which together are about half as large.
  meter.require(12 * static_cast<double>(sizes) * (longest(one) + longest(other)),
                "counting this board");
  CountsBySize product(sizes);
  for (std::size_t first = 0; first < one.size(); ++first) {
    for (std::size_t second = 0; second < other.size() && first + second <= most; ++second) {
      product[first + second] += multiply(one[first], other[second], meter);
    }
  }
  return product;
}

}  // namespace

// A product tree, so that each polynomial meets another of about its own length.
CountsBySize product_of(std::vector<CountsBySize> components, std::uint64_t most, Meter& meter) {
  if (components.empty()) return {1};
  for (std::size_t next = 0; next + 1 < components.size(); next += 2) {
    const CountsBySize one = std::move(components[next]);
    const CountsBySize other = std::move(components[next + 1]);
    components.push_back(convolve(one, other, most, meter));
  }
  return std::move(components.back());
}

}  // namespace setpiece

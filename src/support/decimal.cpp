#include <algorithm>
#include <span>

#include "support/bits.hpp"
#include "support/convolution.hpp"
#include "support/long_counts.hpp"

// Divide-and-conquer radix conversion. Short runs of words are turned to decimal directly.
// Neighbouring runs are then joined as high * 2^bits + low, all in decimal, so that nothing long is
// ever divided.
namespace setpiece {
namespace {

// Base 10^5, least significant first, with no leading zero. In this base a convolution's sums stay
// below 2^63 for numbers of up to 4 * 10^9 digits.
using Groups = std::vector<std::uint32_t>;
constexpr std::size_t group_digits = 5;
constexpr Word group_base = 100'000;
// The direct way is quicker up to about this length. It makes 501 groups, so a product of two runs
// just fits a transform of size 1024.
constexpr std::size_t words_per_run = 130;

void trim_zeros(Groups& groups) {
  while (!groups.empty() && groups.back() == 0) groups.pop_back();
}

// Horner's rule, half a word at a time.
Groups groups_of_run(std::span<const Word> words, Meter& meter) {
  Groups groups;
  groups.reserve(4 * words.size() + 1);
  for (std::size_t half = 2 * words.size(); half-- > 0;) {
    Word carry = words[half / 2] >> half % 2 * 32 & UINT32_MAX;
    for (std::uint32_t& group : groups) {
      carry += Word{group} << 32U;
      group = carry % group_base;
      carry /= group_base;
    }
    for (; carry != 0; carry /= group_base) groups.push_back(carry % group_base);
  }
  meter.work(words.size() * groups.size());
  return groups;
}

// high * unit + low, where low < unit.
Groups joined(const Groups& high, const Groups& unit, const Groups& low, Meter& meter) {
  if (high.empty()) return low;
  const std::vector<Word> sums = convolution(high, unit, meter);
  Groups groups(sums.size() + 1);
  Word carry = 0;
  for (std::size_t at = 0; at < groups.size(); ++at, carry /= group_base) {
    carry += (at < sums.size() ? sums[at] : 0) + (at < low.size() ? low[at] : 0);
    groups[at] = carry % group_base;
  }
  trim_zeros(groups);
  return groups;
}

Groups groups_of(std::span<const Word> words, Meter& meter) {
  if (words.size() <= words_per_run) return groups_of_run(words, meter);
  std::vector<Groups> runs;
  for (std::size_t at = 0; at < words.size(); at += words_per_run) {
    runs.push_back(
        groups_of_run(words.subspan(at, std::min(words_per_run, words.size() - at)), meter));
  }
  std::vector<Word> past_one_run(words_per_run + 1);
  past_one_run.back() = 1;
  Groups unit = groups_of_run(past_one_run, meter);
  for (std::size_t gap = 1; gap < runs.size(); gap *= 2) {
    if (gap > 1) unit = joined(unit, unit, {}, meter);
    for (std::size_t at = 0; at + gap < runs.size(); at += 2 * gap) {
      runs[at] = joined(std::exchange(runs[at + gap], {}), unit, runs[at], meter);
    }
  }
  return std::move(runs.front());
}

}  // namespace

std::string decimal(const Count& count, Meter& meter) {
  if (const auto value = count.to_uint64()) return std::to_string(*value);
  const Groups groups = groups_of(count.to_words(), meter);
  std::string digits(group_digits * groups.size(), '0');
  auto place = digits.rbegin();
  for (std::uint32_t group : groups) {
    for (std::size_t digit = 0; digit < group_digits; ++digit, group /= 10) {
      *place++ = static_cast<char>('0' + group % 10);
    }
  }
  digits.erase(0, digits.find_first_not_of('0'));
  return digits;
}

}  // namespace setpiece

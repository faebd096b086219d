#include "packing/carry_save_counts.hpp"

#include <algorithm>
#include <span>

#include "support/vectors.hpp"

namespace setpiece::packing {
namespace {

constexpr unsigned digit_bits = 60;

// Returns the bits that are set in any sum.
SETPIECE_KERNEL Word add_digits(Word* sums, const Word* terms, std::size_t length) {
  Word any = 0;
#pragma omp simd reduction(| : any)
  for (std::size_t at = 0; at < length; ++at) any |= sums[at] += terms[at];
  return any;
}

}  // namespace

CarrySaveCounts CarrySaveCounts::of_empty_packing() {
  CarrySaveCounts counts;
  counts.length_ = counts.planes_ = 1;
  counts.digits_ = {1};
  return counts;
}

bool CarrySaveCounts::has_room_for(const CarrySaveCounts& other) const {
  return least_ <= other.least_ && other.least_ + other.length_ <= least_ + length_ &&
         other.planes_ <= planes_;
}

void CarrySaveCounts::widen(std::uint32_t least, std::uint32_t end, std::uint32_t planes) {
  if (!is_zero()) {
    least = std::min(least, least_);
    end = std::max(end, least_ + length_);
    planes = std::max(planes, planes_);
  }
  const std::size_t length = end - least;
  if (length == length_ && planes == planes_) return;
  std::vector<Word> digits(length * planes);
  for (std::size_t plane = 0; plane < planes_; ++plane)
    std::copy_n(&digits_[plane * length_], length_, &digits[plane * length + least_ - least]);
  digits_ = std::move(digits);
  least_ = least;
  length_ = end - least;
  planes_ = planes;
}

void CarrySaveCounts::carry() {
  const auto is_full = [](Word digit) { return digit >> (digit_bits + 2) != 0; };
  if (std::ranges::any_of(std::span(digits_).last(length_), is_full))
    widen(least_, least_ + length_, planes_ + 1);
  for (std::size_t at = digits_.size(); at-- > length_;) {
    digits_[at] += digits_[at - length_] >> digit_bits;
    digits_[at - length_] &= low_bits(digit_bits);
  }
}

void CarrySaveCounts::add(const CarrySaveCounts& other, std::uint32_t shift, std::uint64_t most) {
  const std::uint32_t least = other.least_ + shift;
  const auto length =
      static_cast<std::uint32_t>(std::min<std::uint64_t>(other.length_ - 1, most - least) + 1);
  widen(least, least + length, other.planes_);
  Word any = 0;
  for (std::size_t plane = 0; plane < other.planes_; ++plane)
    any |= vectorised<add_digits>(&digits_[plane * length_ + least - least_],
                                  &other.digits_[plane * other.length_], length);
  if (any >> 63U != 0) carry();
}

CountsBySize CarrySaveCounts::counts() const {
  CountsBySize counts(least_ + length_);
  for (std::size_t plane = planes_; plane-- > 0;) {
    for (std::size_t at = 0; at < length_; ++at)
      counts[least_ + at] = counts[least_ + at] * bit(digit_bits) + digits_[plane * length_ + at];
  }
  return counts;
}

}  // namespace setpiece::packing

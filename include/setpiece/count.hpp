#pragma once

#include <compare>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace setpiece {

/// A whole number of any size. Values below 2^64 take no allocation.
class Count {
 public:
  Count() = default;
  Count(std::uint64_t value) : low_(value) {}  // NOLINT(*-explicit-*): reads as a number

  /// The number with these base-2^64 digits, least significant first.
  static Count from_words(std::span<const std::uint64_t> words);

  [[nodiscard]] std::vector<std::uint64_t> to_words() const;

  Count& operator+=(const Count& other);
  Count& operator*=(const Count& other);
  friend Count operator+(Count left, const Count& right) {
    left += right;
    return left;
  }
  friend Count operator*(Count left, const Count& right) {
    left *= right;
    return left;
  }

  bool operator==(const Count& other) const {
    return low_ == other.low_ && (other.high_.empty() ? high_.empty() : high_ == other.high_);
  }
  std::strong_ordering operator<=>(const Count& other) const;

  /// The value, if it is below 2^64.
  [[nodiscard]] std::optional<std::uint64_t> to_uint64() const {
    return high_.empty() ? std::optional(low_) : std::nullopt;
  }
  /// Decimal digits.
  [[nodiscard]] std::string to_string() const;

 private:
  friend struct CountWords;

  std::uint64_t low_ = 0;
  std::vector<std::uint64_t> high_;  // never ends in 0, so equal numbers have equal members
};

std::ostream& operator<<(std::ostream& out, const Count& count);

/// part / whole, roughly, for a person to look at. The whole is above 0.
double share_of(const Count& part, const Count& whole);

/// As "62.5%". It is "100%" only for the whole, and "0%" only for nothing.
std::string percent_of(const Count& part, const Count& whole);

}  // namespace setpiece

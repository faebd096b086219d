#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace setpiece::cover_problem {

/// Distinct names, numbered from 0 as they are added. Reading a file is mostly looking names up,
/// so a short name is its own key, and finding it touches one bucket and no text.
class Names {
 public:
  static constexpr std::uint32_t absent = UINT32_MAX;

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(start_.size() - 1); }
  [[nodiscard]] std::string_view operator[](std::uint32_t number) const {
    return {text_.data() + start_[number], start_[number + 1] - start_[number]};
  }

  [[nodiscard]] std::uint32_t find(std::string_view name) const {
    const std::uint64_t key = key_of(name);
    for (std::size_t at = home_of(key);; at = after(at)) {
      const Bucket& bucket = buckets_[at];
      if (bucket.number == absent) return absent;
      if (bucket.key == key && (is_short(name) || (*this)[bucket.number] == name)) {
        return bucket.number;
      }
    }
  }

  /// The name must be absent.
  std::uint32_t add(std::string_view name) {
    if (2 * std::size_t{size()} >= buckets_.size()) grow();
    const std::uint32_t number = size();
    start_.push_back(text_.append(name).size());
    place({key_of(name), number});
    return number;
  }

 private:
  struct Bucket {
    std::uint64_t key = 0;
    std::uint32_t number = absent;
  };

  static bool is_short(std::string_view name) { return name.size() < sizeof(std::uint64_t); }

  // A short name's length and then its bytes, padded; or else the top bit and a hash.
  static std::uint64_t key_of(std::string_view name) {
    if (!is_short(name)) return std::hash<std::string_view>()(name) | std::uint64_t{1} << 63U;
    const std::size_t size = name.size();
    if (size == 0) return 0;
    // Reading the last byte again, where there are no more, saves a branch that often mispredicts.
    std::uint64_t key = size;
    for (std::size_t at = 0; at + 1 < sizeof key; ++at) {
      key = key << 8U | static_cast<unsigned char>(name[std::min(at, size - 1)]);
    }
    return key;
  }

  [[nodiscard]] std::size_t home_of(std::uint64_t key) const {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    const std::uint64_t mixed = key * golden_ratio;
    return static_cast<std::size_t>((mixed ^ mixed >> 32U) * golden_ratio >> (64 - bits_));
  }
  [[nodiscard]] std::size_t after(std::size_t at) const { return (at + 1) & (buckets_.size() - 1); }

  void place(Bucket bucket) {
    std::size_t at = home_of(bucket.key);
    while (buckets_[at].number != absent) at = after(at);
    buckets_[at] = bucket;
  }

  void grow() {
    const auto old = std::exchange(buckets_, std::vector<Bucket>(2 * buckets_.size()));
    ++bits_;
    for (const Bucket& bucket : old) {
      if (bucket.number != absent) place(bucket);
    }
  }

  std::string text_;
  std::vector<std::size_t> start_ = {0};
  unsigned bits_ = 4;
  std::vector<Bucket> buckets_ = std::vector<Bucket>(std::size_t{1} << bits_);
};

}  // namespace setpiece::cover_problem

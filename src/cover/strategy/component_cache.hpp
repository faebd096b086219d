#pragma once

#include <tsl/robin_map.h>

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "cover/model/journal.hpp"
#include "support/random.hpp"

namespace setpiece::cover {

/// Component caching, as in #SAT solvers: the counts of parts already solved, within a bound on
/// memory. The key is a part's whole key() and not a hash, so a hit is exact. When the newer half
/// fills up, the older half is evicted.
class ComponentCache {
 public:
  struct Known {
    Count count;
    RecordIndex record;  ///< if there is a journal
  };

  explicit ComponentCache(double most_bytes) : half_(most_bytes / 2) {}

  [[nodiscard]] std::optional<Known> find(const std::vector<std::uint32_t>& key) const {
    for (const Table* table : {&newer_, &older_}) {
      if (const auto hit = table->find(key); hit != table->end()) return hit->second;
    }
    return std::nullopt;
  }

  void store(const std::vector<std::uint32_t>& key, const Known& known) {
    constexpr double overhead = 320;  // buckets at their emptiest, and the allocator's own
    const double bytes = overhead + 5.0 * static_cast<double>(key.size());
    if (key.empty() || bytes > half_) return;
    newer_bytes_ += bytes;
    if (newer_bytes_ > half_) {
      older_ = std::exchange(newer_, Table());
      newer_bytes_ = bytes;
    }
    newer_.emplace(key, known);
  }

 private:
  struct Hash {
    std::size_t operator()(const std::vector<std::uint32_t>& key) const {
      std::uint64_t hash = 0;
      for (const std::uint32_t number : key) hash = hash * 0x100000001b3 + number;
      return static_cast<std::size_t>(Random::mix(hash));
    }
  };
  using Table = tsl::robin_map<std::vector<std::uint32_t>, Known, Hash>;

  double half_;
  double newer_bytes_ = 0;
  Table newer_;
  Table older_;
};

}  // namespace setpiece::cover

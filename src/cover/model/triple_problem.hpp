#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "cover/model/ids.hpp"
#include "support/meter.hpp"

// 3-dimensional matching, the case of exact cover that domino boards are. Items come in three
// *kinds*, every option holds one item of each, and every item is to be covered once.
namespace setpiece::cover {

using Triple = std::array<Item, 3>;

class TripleProblem {
 public:
  /// Kind k is the items from k * size up to (k + 1) * size. Names default to indices.
  /// Millions of options take a noticeable time to index, so it can be metered.
  TripleProblem(std::uint32_t size, std::vector<Triple> options, std::vector<Option> names = {},
                Meter* meter = nullptr);

  /// Weights and TripleSweep apply only to a *sparse* problem, in which an item of kind 0 or 1 is
  /// in this many options at most.
  static constexpr std::size_t max_degree = 4;
  [[nodiscard]] bool is_sparse() const { return is_sparse_; }

  /// Items of each kind, which is also the number of options in a solution.
  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] std::uint32_t item_count() const { return 3 * size_; }
  [[nodiscard]] std::uint32_t option_count() const {
    return static_cast<std::uint32_t>(options_.size());
  }

  [[nodiscard]] const Triple& items_of(Option option) const { return options_[option]; }
  [[nodiscard]] std::span<const Option> options_of(Item item) const {
    return {incident_.data() + start_[item], incident_.data() + start_[item + 1]};
  }
  /// In increasing order. They identify a part among all parts of one whole problem.
  [[nodiscard]] const std::vector<Option>& names() const { return names_; }
  [[nodiscard]] const std::vector<std::uint32_t>& key() const { return names_; }
  /// As in a Listing.
  [[nodiscard]] const std::vector<Item>& labels() const { return labels_; }
  void set_labels(std::vector<Item> labels) { labels_ = std::move(labels); }

  /// The memory that a problem takes, with one search state on it.
  static double bytes_for(double options) { return 300 + 70 * options; }
  [[nodiscard]] double bytes() const { return bytes_for(option_count()); }

 private:
  std::uint32_t size_;
  std::vector<Triple> options_;
  std::vector<Option> names_;
  std::vector<Item> labels_;
  std::vector<std::uint32_t> start_;
  std::vector<Option> incident_;
  bool is_sparse_ = true;
};

}  // namespace setpiece::cover

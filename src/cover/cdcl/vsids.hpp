#pragma once

#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

#include "cover/model/ids.hpp"

namespace setpiece::cover {

/// The VSIDS decision heuristic: a binary heap of options, by how often each took part in recent
/// conflicts.
class Vsids {
 public:
  explicit Vsids(std::uint32_t options) : score_(options), heap_(options), place_(options) {
    std::iota(heap_.begin(), heap_.end(), 0);
    std::iota(place_.begin(), place_.end(), 0);
    // Ties go in index order, so that early decisions lie together and seldom enclose a region that
    // cannot be filled.
    for (Option option = 0; option < options; ++option)
      score_[option] = 0.5 * (options - option) / options;
  }

  void bump(Option option) {
    score_[option] += increment_;
    if (place_[option] != absent) rise(place_[option], option);
  }

  /// Makes all bumps so far count for less.
  void decay() {
    constexpr double retention = 0.95;
    constexpr double largest = 1e100;
    increment_ /= retention;
    if (increment_ < largest) return;
    for (double& score : score_) score /= largest;
    increment_ /= largest;
  }

  void insert(Option option) {
    if (place_[option] != absent) return;
    heap_.push_back(option);
    rise(static_cast<std::uint32_t>(heap_.size() - 1), option);
  }

  std::optional<Option> pop() {
    if (heap_.empty()) return std::nullopt;
    const Option top = heap_.front();
    const Option last = heap_.back();
    heap_.pop_back();
    if (!heap_.empty()) sink(last);
    place_[top] = absent;
    return top;
  }

 private:
  static constexpr std::uint32_t absent = UINT32_MAX;

  void put(std::uint32_t at, Option option) {
    heap_[at] = option;
    place_[option] = at;
  }

  void rise(std::uint32_t at, Option option) {
    for (; at > 0 && score_[heap_[(at - 1) / 2]] < score_[option]; at = (at - 1) / 2)
      put(at, heap_[(at - 1) / 2]);
    put(at, option);
  }

  void sink(Option option) {
    std::uint32_t at = 0;
    for (std::uint32_t child = 1; child < heap_.size(); at = child, child = 2 * at + 1) {
      if (child + 1 < heap_.size() && score_[heap_[child + 1]] > score_[heap_[child]]) ++child;
      if (score_[heap_[child]] <= score_[option]) break;
      put(at, heap_[child]);
    }
    put(at, option);
  }

  std::vector<double> score_;
  std::vector<Option> heap_;
  std::vector<std::uint32_t> place_;
  double increment_ = 1;
};

}  // namespace setpiece::cover

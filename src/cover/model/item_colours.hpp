#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cover/model/problem.hpp"

namespace setpiece::cover {

/// Numbers the *item colours*: an item with one of its colours, or with none. All options that hold
/// an item in one colour have the same rivals through it.
class ItemColours {
 public:
  explicit ItemColours(const ExactCover& problem);

  /// For each of an option's members. An item's own index stands for it with no colour.
  [[nodiscard]] std::span<const std::uint32_t> of(Option option) const {
    const std::span<const Member> members = problem_->members_of(option);
    return {of_member_.data() + (members.data() - problem_->members_of(0).data()), members.size()};
  }
  [[nodiscard]] std::size_t size() const { return item_of_.size(); }
  [[nodiscard]] Item item_of(std::uint32_t item_colour) const { return item_of_[item_colour]; }
  [[nodiscard]] const ExactCover& problem() const { return *problem_; }

 private:
  const ExactCover* problem_;
  std::vector<std::uint32_t> of_member_;
  std::vector<Item> item_of_;
};

}  // namespace setpiece::cover

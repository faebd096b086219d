#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cover_problem/names.hpp"
#include "setpiece/cover.hpp"

namespace setpiece::cover_problem {

/// The most items, options, and members of all options together; and the highest bound.
inline constexpr std::uint32_t size_limit = 1U << 30U;

/// What a CoverProblem holds. Every rule of a problem is checked here, with InputError.
class Table {
 public:
  struct Item {
    std::uint32_t least;
    std::uint32_t most;
    bool is_primary;
  };
  static constexpr Item secondary = {0, 1, false};

  static constexpr std::uint32_t uncoloured = 0;
  struct Member {
    std::uint32_t item;
    std::uint32_t colour;
  };

  static const Table& of(const CoverProblem& problem);
  static Table& to_change(CoverProblem& problem);

  std::uint32_t add_item(std::string_view name, Item item);
  /// Adds to the option that is being built. An empty colour is none.
  void add_member(std::string_view name, std::string_view colour);
  void add_member(std::uint32_t item, std::string_view colour);
  std::uint32_t end_option();
  void abandon_option() { members_.resize(start_.back()); }

  [[nodiscard]] std::span<const Item> items() const { return items_; }
  [[nodiscard]] std::uint32_t option_count() const {
    return static_cast<std::uint32_t>(start_.size() - 1);
  }
  [[nodiscard]] std::size_t member_count() const { return members_.size(); }
  [[nodiscard]] std::span<const Member> members_of(std::uint32_t option) const {
    return {members_.data() + start_[option], members_.data() + start_[option + 1]};
  }
  [[nodiscard]] bool is_in_an_option(std::size_t item) const {
    return item < latest_.size() && latest_[item] != Names::absent;
  }
  /// Knuth's programs ignore an option with no primary item.
  [[nodiscard]] bool is_ignored(std::uint32_t option) const;
  [[nodiscard]] std::string text_of(std::uint32_t option) const;

 private:
  std::uint32_t number_of_colour(std::string_view colour);

  Names item_names_;
  Names colour_names_;
  std::vector<Item> items_;
  std::vector<Member> members_;
  std::vector<std::uint32_t> start_ = {0};  // of each option's members, and then their end
  std::vector<std::uint32_t> latest_;       // where each item was last put in members_
};

/// A name or other word, shortened and safe to print in a message.
std::string quoted(std::string_view word);

}  // namespace setpiece::cover_problem

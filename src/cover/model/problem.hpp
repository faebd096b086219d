#pragma once

#include <cstdint>
#include <memory>
#include <numeric>
#include <span>
#include <vector>

#include "cover/model/ids.hpp"
#include "support/meter.hpp"

// Exact cover, with Knuth's colours and multiplicities: choose a set of options that holds each
// item a number of times within its bounds. An item with the bounds 0 and 1 may have colours, and
// options of one colour share it. Two options that cannot both be chosen are *rivals*.
namespace setpiece::cover {

using Colour = std::uint32_t;
inline constexpr Colour no_colour = 0;

struct Bounds {
  std::uint32_t least = 1;
  std::uint32_t most = 1;  ///< at least 1

  [[nodiscard]] bool is_exact() const { return least == 1 && most == 1; }
  /// Whether the item has a multiplicity, so that its state is a counter and not just a bit or a
  /// colour.
  [[nodiscard]] bool is_counted() const { return most > 1; }
};

/// One entry of the incidence matrix: an option has Members, and an item has Holders.
struct Member {
  Item item;
  Colour colour = no_colour;
};
struct Holder {
  Option option;
  Colour colour;
};

inline bool can_share(Colour one, Colour other) { return one == other && one != no_colour; }

/// What a ExactCover is built from. No option holds an item twice.
struct Listing {
  std::vector<Bounds> bounds;
  std::vector<Member> members;
  std::vector<std::uint32_t> start = {0};  ///< of each option's members, and then their end
  /// A *name* is an index in the whole problem of which this is a part. Both lists are in
  /// increasing order, and default to the part's own indices.
  std::vector<Option> names = {};
  std::vector<Item> item_names = {};
  /// A *label* is an item's index in the problem as the user posed it. Empty unless a proof needs
  /// them.
  std::vector<Item> labels = {};
  /// Whether this is a part of a problem with counted items, whatever its own bounds now are.
  bool has_counted_origin = false;
  /// Permutations of the whole problem's items that the caller expects to be symmetries. Each is
  /// tested before it is used, so a wrong one does no harm.
  std::shared_ptr<const std::vector<std::vector<Item>>> known_symmetries = {};

  void label_by_index() {
    labels.resize(bounds.size());
    std::iota(labels.begin(), labels.end(), 0);
  }
  void end_option() { start.push_back(static_cast<std::uint32_t>(members.size())); }
};

class ExactCover {
 public:
  /// Millions of options take a noticeable time to index, so it can be metered.
  explicit ExactCover(Listing listing, Meter* meter = nullptr);

  [[nodiscard]] std::uint32_t item_count() const {
    return static_cast<std::uint32_t>(listing_.bounds.size());
  }
  [[nodiscard]] std::uint32_t option_count() const {
    return static_cast<std::uint32_t>(listing_.start.size() - 1);
  }
  [[nodiscard]] std::size_t member_count() const { return listing_.members.size(); }

  [[nodiscard]] Bounds bounds_of(Item item) const { return listing_.bounds[item]; }
  [[nodiscard]] std::span<const Member> members_of(Option option) const {
    const Member* members = listing_.members.data();
    return {members + listing_.start[option], members + listing_.start[option + 1]};
  }
  /// In increasing order of option.
  [[nodiscard]] std::span<const Holder> holders_of(Item item) const {
    return {holders_.data() + first_holder_[item], holders_.data() + first_holder_[item + 1]};
  }

  [[nodiscard]] const Listing& listing() const { return listing_; }
  [[nodiscard]] const std::vector<Option>& names() const { return listing_.names; }
  [[nodiscard]] const std::vector<Item>& item_names() const { return listing_.item_names; }
  [[nodiscard]] const std::vector<Item>& labels() const { return listing_.labels; }
  [[nodiscard]] bool has_counted_origin() const { return listing_.has_counted_origin; }

  /// The key for component caching: equal for two parts of one problem only if they are the same
  /// subproblem.
  [[nodiscard]] std::vector<std::uint32_t> key() const;

  /// The memory that it takes, with one search state on it.
  [[nodiscard]] double bytes() const {
    return 400 + 24.0 * item_count() + 16.0 * option_count() +
           16 * static_cast<double>(member_count());
  }

 private:
  Listing listing_;
  std::vector<std::uint32_t> first_holder_;
  std::vector<Holder> holders_;
};

}  // namespace setpiece::cover

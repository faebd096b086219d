#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "matching/graph.hpp"
#include "support/meter.hpp"

// Set packing: choose options of which no two share an item. Two options that share one are
// *rivals*: neighbours in the conflict graph, whose independent sets are the packings. A *part* is
// a connected component of that graph, and a *member* is one item of one option.
namespace setpiece::packing {

using Option = std::uint32_t;
using Item = std::uint32_t;
/// Options of which no two are rivals.
using Packing = std::vector<Option>;

class SetPacking {
 public:
  /// `items` lists each option's items. `sizes` is what each option adds to the size of a packing,
  /// if that is not always 1.
  explicit SetPacking(matching::Graph items, std::vector<std::uint8_t> sizes = {});

  [[nodiscard]] std::uint32_t option_count() const { return items_.left_count(); }
  [[nodiscard]] std::uint32_t item_count() const { return items_.right_count; }
  [[nodiscard]] std::size_t member_count() const { return items_.neighbours.size(); }
  [[nodiscard]] std::span<const Item> items_of(Option option) const { return items_.of(option); }
  /// In increasing order.
  [[nodiscard]] std::span<const Option> holders_of(Item item) const { return holders_.of(item); }
  [[nodiscard]] unsigned size_of(Option option) const {
    return sizes_.empty() ? 1 : sizes_[option];
  }

  /// An option's *name* is its index in the whole problem of which this is a part.
  [[nodiscard]] Option name_of(Option option) const { return names_[option]; }
  [[nodiscard]] Item name_of_item(Item item) const { return item_names_[item]; }
  /// Makes this part a whole problem, so that its own parts have its indices as names.
  void forget_names();

  [[nodiscard]] bool are_rivals(Option one, Option other) const;

  static double bytes_for(double options, double members) { return 300 + 12 * (options + members); }
  [[nodiscard]] double bytes() const {
    return bytes_for(option_count(), static_cast<double>(member_count()));
  }

 private:
  friend class Parts;

  matching::Graph items_;
  matching::Graph holders_;
  std::vector<std::uint8_t> sizes_;
  std::vector<Option> names_;
  std::vector<Item> item_names_;
};

/// Lists an option's rivals, each once.
class Rivals {
 public:
  explicit Rivals(const SetPacking& problem)
      : problem_(&problem), is_listed_(problem.option_count()) {}

  /// Valid until the next call.
  std::span<const Option> of(Option option, Meter& meter);

 private:
  const SetPacking* problem_;
  std::vector<std::uint8_t> is_listed_;
  std::vector<Option> list_;
};

/// Cuts parts out of one problem, each in time linear in its own size. A part leaves out any item
/// that makes no rivals in it.
class Parts {
 public:
  explicit Parts(const SetPacking& whole) : whole_(&whole), index_(whole.item_count()) {}

  /// With those options, in that order.
  SetPacking of(std::span<const Option> options, Meter& meter);

 private:
  const SetPacking* whole_;
  std::vector<std::uint32_t> index_;  // 0 between calls
};

/// A flag for each option, cleared when it is *closed*: taken out of the search.
using Live = std::vector<std::uint8_t>;

/// Closes the option and its rivals.
void close_with_rivals(const SetPacking& problem, Option option, Live& live);

/// The connected components of the live options, smallest first.
std::vector<SetPacking> split(const SetPacking& problem, const Live& live, Meter& meter);
std::vector<SetPacking> split(const SetPacking& problem, Meter& meter);

}  // namespace setpiece::packing

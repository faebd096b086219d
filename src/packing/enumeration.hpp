#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "packing/set_packing.hpp"

namespace setpiece::packing {

/// Enumerates every packing of one size once, by binary partition. Copyable.
///
/// Each option of the current packing is first *kept* and then *banned*. A ban is followed only if
/// a search finds a packing that obeys it, so no branch is a dead end.
class Packings {
 public:
  /// `first` is a packing of that size. If it is a largest one, the search after a ban stays within
  /// the banned option's component.
  Packings(std::shared_ptr<const SetPacking> problem, Packing first, bool is_largest);

  std::optional<Packing> next(Meter& meter);

 private:
  enum class Role : std::uint8_t { open, loose, kept, banned };

  [[nodiscard]] bool is_live(Option option) const;
  void set_kept(Option option, bool is_kept);
  std::vector<Option> region_around(Option lost, Meter& meter);
  bool replace(Option lost, Meter& meter);
  bool advance(Meter& meter);

  std::shared_ptr<const SetPacking> problem_;
  Parts parts_;
  bool is_largest_;
  bool has_started_ = false;
  std::vector<Role> roles_;
  Live is_taken_;    // each item, by a kept option
  Live is_reached_;  // each option; clear between calls
  std::vector<Option> decided_;
  std::vector<Option> loose_;  // includes each option of the current packing that is not kept
};

}  // namespace setpiece::packing

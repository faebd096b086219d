#pragma once

#include <array>
#include <span>
#include <string_view>

#include "support/meter.hpp"
#include "workshop/workspace.hpp"

namespace setpiece::workshop {

/// A rule makes one pass over the board. It removes only placements that are in no layout,
/// whatever state the marks are in.
struct Rule {
  std::string_view name;
  Grade level;
  void (*apply)(Workspace& workspace, Meter& meter);
  /// With {0} for the finding's cells, {1} its dominoes, {2} what it removes, {3} what it places
  /// and {4} the pip of its first cell.
  std::string_view reason;
};

extern const Rule last_place;
extern const Rule last_neighbour;
extern const Rule one_domino;
extern const Rule overlap;
extern const Rule forced_copy;
extern const Rule forced_twins;
extern const Rule odd_region;
extern const Rule pip_set;
extern const Rule pip_set_with_double;
extern const Rule double_needed;
extern const Rule chain_duplicate;
extern const Rule chain_starves;
extern const Rule chain_either_way;

/// Easiest first.
inline constexpr std::array all_rules = {&last_place,      &last_neighbour,  &one_domino,
                                         &overlap,         &forced_copy,     &forced_twins,
                                         &odd_region,      &pip_set,         &pip_set_with_double,
                                         &double_needed,   &chain_duplicate, &chain_starves,
                                         &chain_either_way};

/// Applies the easiest rule, up to that level, that changes anything. Returns it, or null.
const Rule* deduce(Workspace& workspace, Grade level, Meter& meter);

/// Deduces until nothing changes, and returns the hardest level that it needed.
Grade deduce_all(Workspace& workspace, Grade level, Meter& meter);

}  // namespace setpiece::workshop

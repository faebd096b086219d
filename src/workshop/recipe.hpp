#pragma once

#include <cstdint>
#include <vector>

#include "setpiece/workshop.hpp"
#include "workshop/restrictions.hpp"

namespace setpiece::workshop {

/// A recipe that has been checked, with its defaults filled in.
struct CheckedRecipe {
  PieceBoard shape;
  std::int64_t cells;
  std::vector<int> pips;  ///< that each rank stands for
  Restrictions restrictions;

  [[nodiscard]] int order() const { return static_cast<int>(pips.size()) - 1; }
};

/// Throws InputError for a recipe that plainly cannot be met.
CheckedRecipe checked_recipe(const Recipe& recipe);

}  // namespace setpiece::workshop

#pragma once

#include <cstdint>
#include <vector>

namespace setpiece::cover {

/// Indices within one problem, or one *part* of it: a connected component, which shares no item
/// with the rest.
using Item = std::uint32_t;
using Option = std::uint32_t;
inline constexpr Option no_option = UINT32_MAX;

/// Options by *name*: their indices in the whole problem, whichever part they were found in.
using Solution = std::vector<Option>;

}  // namespace setpiece::cover

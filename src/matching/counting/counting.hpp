#pragma once

#include <cstdint>

#include "matching/counting/plan.hpp"
#include "setpiece/errors.hpp"

// Counting matchings is #P-hard. Each connected component is counted by the method that is forecast
// to be quickest within the memory limit. Where the whole would take years and there is no time
// limit, these throw TooLong before any component is counted.
namespace setpiece::matching {

struct TooLong : LimitReached {
  using LimitReached::LimitReached;
};

Count count_maximum_matchings(const Graph& graph, Meter& meter, Methods methods = {});
Count count_all_matchings(const Graph& graph, Meter& meter, Methods methods = {});
Count count_matchings_of_size(const Graph& graph, std::uint64_t edges, Meter& meter,
                              Methods methods = {});
/// The matching polynomial: the counts for 0, 1, ... edges, up to the maximum.
CountsBySize count_matchings_by_size(const Graph& graph, Meter& meter, Methods methods = {});

}  // namespace setpiece::matching

#include "packing/few.hpp"

#include <algorithm>
#include <iterator>

namespace setpiece::packing {
namespace {

// Triangles of the conflict graph.
std::uint64_t count_triangles(const SetPacking& problem, std::uint64_t rival_pairs, Meter& meter) {
  const Option options = problem.option_count();
  const Meter::Reservation reserved(meter, 4 * static_cast<double>(rival_pairs) + 26.0 * options,
                                    "counting this board");
  std::vector<Option> later;
  later.reserve(rival_pairs);
  std::vector<std::span<const Option>> later_of(options);
  std::vector<std::uint8_t> is_marked(options);
  Rivals rivals(problem);
  std::uint64_t triangles = 0;
  for (Option first = options; first-- > 0;) {
    const std::size_t start = later.size();
    std::ranges::copy_if(rivals.of(first, meter), std::back_inserter(later),
                         [&](Option rival) { return rival > first; });
    later_of[first] = std::span(later).subspan(start);
    for (const Option second : later_of[first]) is_marked[second] = 1;
    for (const Option second : later_of[first]) {
      meter.work(1 + later_of[second].size());
      for (const Option third : later_of[second]) triangles += is_marked[third];
    }
    for (const Option second : later_of[first]) is_marked[second] = 0;
  }
  return triangles;
}

}  // namespace

// Inclusion-exclusion over the edges of the conflict graph.
CountsBySize count_few(const SetPacking& problem, std::uint64_t most, Meter& meter) {
  const std::uint64_t options = problem.option_count();
  std::uint64_t ends = 0;
  DoubleWord forks = 0;  // two pairs of rivals with an option in common
  Rivals rivals(problem);
  for (Option option = 0; option < options; ++option) {
    const std::uint64_t degree = rivals.of(option, meter).size();
    ends += degree;
    forks += degree * (degree - 1) / 2;
  }
  const std::uint64_t rival_pairs = ends / 2;
  const std::uint64_t pairs = options * (options - 1) / 2;
  CountsBySize counts = {1, options, pairs - rival_pairs};
  if (most == 3 && options >= 3) {
    const DoubleWord threes = DoubleWord{pairs} * (options - 2) / 3 -
                              DoubleWord{rival_pairs} * (options - 2) + forks -
                              count_triangles(problem, rival_pairs, meter);
    counts.push_back(as_count(threes));
  }
  while (counts.back() == 0) counts.pop_back();
  return counts;
}

}  // namespace setpiece::packing

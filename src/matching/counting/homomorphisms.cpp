#include "matching/counting/homomorphisms.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <numeric>
#include <set>

#include "support/long_counts.hpp"

namespace setpiece::matching {
namespace {

constexpr std::size_t most_pattern_edges = 8;
// A connected pattern has at most 9 vertices, so with this many its term fits 128 bits.
constexpr double most_side = 1U << 14U;

/// For each vertex of the larger side, its neighbours as bits, in increasing order.
struct Pattern {
  bool is_left_larger;
  std::vector<unsigned> neighbours;

  bool operator<(const Pattern& other) const {
    return std::tie(is_left_larger, neighbours) < std::tie(other.is_left_larger, other.neighbours);
  }
};
using Partition = std::vector<int>;  // each edge's block, numbered in order of first use

std::vector<Partition> partitions_of(std::size_t edges) {
  std::vector<Partition> all = {{0}};
  while (all.front().size() < edges) {
    for (const Partition& shorter : std::exchange(all, {})) {
      for (int block = 0; block <= std::ranges::max(shorter) + 1; ++block)
        all.emplace_back(shorter).push_back(block);
    }
  }
  return all;
}

// The product over blocks of (-1)^(size - 1) (size - 1)!.
std::int64_t moebius_of(const Partition& partition) {
  std::array<int, most_pattern_edges> seen = {};
  std::int64_t value = 1;
  for (const int block : partition) value *= seen[block]++ == 0 ? 1 : 1 - seen[block];
  return value;
}

// In a canonical form, or nothing if it is not connected.
std::optional<Pattern> pattern_of(const Partition& lefts, const Partition& rights) {
  const bool is_left_larger = std::ranges::max(lefts) >= std::ranges::max(rights);
  const Partition& larger = is_left_larger ? lefts : rights;
  const Partition& smaller = is_left_larger ? rights : lefts;
  std::vector<int> names(std::ranges::max(smaller) + 1);
  std::iota(names.begin(), names.end(), 0);
  std::optional<Pattern> least;
  do {
    Pattern pattern = {is_left_larger, std::vector<unsigned>(std::ranges::max(larger) + 1)};
    for (std::size_t edge = 0; edge < larger.size(); ++edge)
      pattern.neighbours[larger[edge]] |= 1U << names[smaller[edge]];
    unsigned reached = 1;
    for (std::size_t round = 0; round < names.size(); ++round) {
      for (const unsigned set : pattern.neighbours) reached |= (set & reached) != 0 ? set : 0;
    }
    if (reached != low_bits(names.size())) return std::nullopt;
    std::ranges::sort(pattern.neighbours);
    if (!least || pattern < *least) least = std::move(pattern);
  } while (std::ranges::next_permutation(names).found);
  return least;
}

std::map<Pattern, std::int64_t> coefficients_for(std::size_t edges, Meter& meter) {
  const std::vector<Partition> partitions = partitions_of(edges);
  // The edges can be renumbered, so one left partition serves for all with its sizes of block.
  std::map<std::multiset<std::int64_t>, std::pair<Partition, std::int64_t>> shapes;
  for (const Partition& partition : partitions) {
    std::multiset<std::int64_t> sizes;
    for (int block = 0; block <= std::ranges::max(partition); ++block)
      sizes.insert(std::ranges::count(partition, block));
    shapes.try_emplace(sizes, partition, 0).first->second.second += moebius_of(partition);
  }
  std::map<Pattern, std::int64_t> coefficients;
  for (const auto& [sizes, shape] : shapes) {
    for (const Partition& rights : partitions) {
      if (const auto pattern = pattern_of(shape.first, rights))
        coefficients[*pattern] += shape.second * moebius_of(rights);
      meter.work(100);
    }
  }
  return coefficients;
}

// Counts homomorphisms by variable elimination. Each vertex of the pattern is a variable, which
// ranges over a side of the graph.
class Eliminator {
 public:
  Eliminator(const Graph& graph, Meter& meter)
      : sides_{graph.left_count(), graph.right_count}, meter_(meter) {
    auto values = std::make_shared<Values>(sides_[0] * sides_[1]);
    for (Vertex left = 0; left < graph.left_count(); ++left) {
      for (const Vertex right : graph.of(left)) (*values)[left * sides_[1] + right] = 1;
    }
    edges_ = std::move(values);
  }

  DoubleWord count(const Pattern& pattern) {
    factors_.clear();
    for (int vertex = 0; const unsigned set : pattern.neighbours) {
      for (Word rest = set; rest != 0;) {
        const int other = pop_lowest(rest);
        factors_.push_back({pattern.is_left_larger ? std::vector{2 * vertex, 2 * other + 1}
                                                   : std::vector{2 * other, 2 * vertex + 1},
                            edges_});
      }
      ++vertex;
    }
    while (!factors_.back().variables.empty()) {
      std::set<int> variables;
      for (const Factor& factor : factors_)
        variables.insert(factor.variables.begin(), factor.variables.end());
      eliminate(std::ranges::min(variables, {},
                                 [&](int variable) { return neighbours_of(variable).size(); }));
    }
    return factors_.back().values->front();
  }

 private:
  using Values = std::vector<DoubleWord>;
  // Even variables are on the left. The last one varies fastest in the table.
  struct Factor {
    std::vector<int> variables;
    std::shared_ptr<const Values> values;

    [[nodiscard]] bool has(int variable) const {
      return std::ranges::count(variables, variable) != 0;
    }
  };

  [[nodiscard]] std::size_t range_of(int variable) const { return sides_[variable % 2]; }

  [[nodiscard]] std::vector<int> neighbours_of(int variable) const {
    std::set<int> others;
    for (const Factor& factor : factors_) {
      if (factor.has(variable)) others.insert(factor.variables.begin(), factor.variables.end());
    }
    others.erase(variable);
    return {others.begin(), others.end()};
  }

  // How far a step in that variable goes in the factor's table.
  [[nodiscard]] std::size_t stride_of(const Factor& factor, int variable) const {
    std::size_t stride = 1;
    for (std::size_t index = factor.variables.size(); index-- > 0;
         stride *= range_of(factor.variables[index])) {
      if (factor.variables[index] == variable) return stride;
    }
    return 0;
  }

  void eliminate(int variable);

  std::array<std::size_t, 2> sides_;
  Meter& meter_;
  std::shared_ptr<const Values> edges_;
  std::vector<Factor> factors_;
};

// Replaces the factors that have the variable by the sum over it of their product. The innermost
// loop runs along the last variable that stays, and is skipped where the other factors give 0.
void Eliminator::eliminate(int variable) {
  struct Run {
    const DoubleWord* values;
    std::size_t stride;
  };
  const std::vector<int> kept = neighbours_of(variable);
  const auto used = std::partition(factors_.begin(), factors_.end(),
                                   [&](const Factor& factor) { return !factor.has(variable); });
  const std::vector<Factor> factors(used, factors_.end());
  factors_.erase(used, factors_.end());
  std::vector<int> outer = kept;
  if (!kept.empty()) outer.pop_back();
  outer.push_back(variable);
  const std::size_t length = kept.empty() ? 1 : range_of(kept.back());
  std::size_t steps = 1;
  for (const int each : outer) steps *= range_of(each);
  auto sums = std::make_shared<Values>(steps / range_of(variable) * length);
  std::vector<Run> runs;
  for (std::size_t step = 0; step < steps; ++step) {
    DoubleWord scale = 1;
    runs.clear();
    for (const Factor& factor : factors) {
      const DoubleWord* values = factor.values->data();
      for (std::size_t rest = step, index = outer.size(); index-- > 0;
           rest /= range_of(outer[index]))
        values += rest % range_of(outer[index]) * stride_of(factor, outer[index]);
      const std::size_t stride = kept.empty() ? 0 : stride_of(factor, kept.back());
      stride == 0 ? void(scale *= *values) : runs.push_back({values, stride});
    }
    DoubleWord* sum = &(*sums)[step / range_of(variable) * length];
    for (std::size_t at = 0; at < length && scale != 0; ++at) {
      DoubleWord term = scale;
      for (const auto [values, stride] : runs) term *= values[at * stride];
      sum[at] += term;
    }
    meter_.work(16 + length);
  }
  factors_.push_back({kept, std::move(sums)});
}

CountsBySize count_by_homomorphisms(const Graph& graph, std::size_t most, Meter& meter) {
  Eliminator eliminator(graph, meter);
  std::map<Pattern, Count> terms;
  // The cumulants of k! times the counts. Their signs alternate, since the matching polynomial's
  // roots are real, and these are their sizes.
  std::vector<Count> cumulants = {0};
  std::vector<Count> ordered = {1};
  CountsBySize counts = {1};
  for (std::uint32_t edges = 1; edges <= most; ++edges) {
    std::array<Count, 2> sums;  // of the positive parts and the negative
    for (const auto& [pattern, coefficient] : coefficients_for(edges, meter)) {
      if (!terms.contains(pattern)) terms[pattern] = as_count(eliminator.count(pattern));
      sums[coefficient < 0 ? 1 : 0] +=
          terms[pattern] * static_cast<std::uint64_t>(std::abs(coefficient));
    }
    cumulants.push_back(difference(sums[1 - edges % 2], sums[edges % 2]));
    sums = {};
    for (std::size_t size = 1; size <= edges; ++size)
      sums[1 - size % 2] +=
          binomial(edges - 1, size - 1, meter) * cumulants[size] * ordered[edges - size];
    Count& count = counts.emplace_back(ordered.emplace_back(difference(sums[0], sums[1])));
    for (std::uint32_t factor = 2; factor <= edges; ++factor)
      count = quotient(count, factor, meter);
  }
  meter.add_nodes(terms.size());
  return counts;
}

}  // namespace

Plan plan_homomorphisms(const Graph& graph, Sizes sizes) {
  const double side = std::max(graph.left_count(), graph.right_count);
  if (sizes.merged || sizes.most > most_pattern_edges || side > most_side) return {};
  // Nanoseconds, for each number of edges: to list the patterns, and for each cell of a table of
  // three variables. One pattern of 8 edges has treewidth 3, and needs a table of four.
  constexpr std::array<double, most_pattern_edges + 1> listing_time = {0,   1e4, 2e4, 5e4, 2e5,
                                                                       5e5, 2e6, 1e7, 5e7};
  constexpr std::array<double, most_pattern_edges + 1> cell_time = {1,  1,  1,   1,  6,
                                                                    15, 50, 150, 600};
  const double cube = side * side * side;
  const bool is_wide = sizes.most == most_pattern_edges;
  return {{listing_time[sizes.most] + cube * (cell_time[sizes.most] + (is_wide ? 4 * side : 0)),
           sizeof(DoubleWord) * (8 * side * side + (is_wide ? 2 * cube : 0))},
          [graph, most = sizes.most](Meter& meter) {
            return count_by_homomorphisms(graph, most, meter);
          }};
}

}  // namespace setpiece::matching

#include "matching/counting/few_edges.hpp"

#include <array>

// Factor the matching polynomial as 1 + m1 x + m2 x² + ... = (1 + r1 x)(1 + r2 x)... The sum of the
// j-th powers of the r is a weighted count of connected subgraphs of up to j edges, and Newton's
// identities turn those sums into the m. Sums may wrap round on the way, but whatever is divided is
// below (2^30)^4.
namespace setpiece::matching {
namespace {

// Subgraphs, by their shape and number of edges.
struct Shapes {
  DoubleWord paths2 = 0;
  DoubleWord paths3 = 0;
  DoubleWord trails4 = 0;  // paths, and each square four times
  DoubleWord stars3 = 0;
  DoubleWord stars4 = 0;
  DoubleWord forks = 0;  // a star of three, with one arm longer
};

DoubleWord ways_to_pick(DoubleWord from, unsigned picked) {
  DoubleWord ways = 1;
  for (unsigned taken = 0; taken < picked; ++taken) ways = ways * (from - taken) / (taken + 1);
  return ways;
}

// Adds the shapes whose middle is on the near side. A path of three has one on each side.
void add_shapes(Shapes& shapes, const Graph& near, const Graph& far, Meter& meter) {
  for (Vertex middle = 0; middle < near.left_count(); ++middle) {
    const std::size_t degree = near.of(middle).size();
    meter.work(16 + degree);
    if (degree < 2) continue;
    std::uint64_t onward = 0;
    std::uint64_t onward_squares = 0;
    for (const Vertex next : near.of(middle)) {
      const std::uint64_t ways = far.of(next).size() - 1;
      onward += ways;
      onward_squares += ways * ways;
    }
    shapes.paths2 += ways_to_pick(degree, 2);
    shapes.paths3 += DoubleWord{degree - 1} * onward;
    shapes.trails4 += (onward * onward - onward_squares) / 2;
    shapes.stars3 += ways_to_pick(degree, 3);
    shapes.stars4 += ways_to_pick(degree, 4);
    shapes.forks += ways_to_pick(degree - 1, 2) * onward;
  }
}

std::uint64_t squared_degrees(const Graph& graph) {
  std::uint64_t sum = 0;
  for (Vertex left = 0; left < graph.left_count(); ++left) {
    sum += std::uint64_t{graph.of(left).size()} * graph.of(left).size();
  }
  return sum;
}

// Two near vertices with c neighbours in common lie on c(c - 1) / 2 squares.
std::uint64_t count_squares(const Graph& near, const Graph& far, Meter& meter) {
  struct Common {
    Vertex with = nobody;
    Vertex neighbours = 0;
  };
  std::vector<Common> common(near.left_count());
  std::uint64_t squares = 0;
  for (Vertex one = 0; one < near.left_count(); ++one) {
    for (const Vertex between : near.of(one)) {
      for (const Vertex other : far.of(between)) {
        if (other >= one) continue;
        if (common[other].with != one) common[other] = {one, 0};
        squares += common[other].neighbours++;
      }
      meter.work(far.of(between).size());
    }
  }
  return squares;
}

}  // namespace

CountsBySize count_few_edges(const Graph& graph, std::uint64_t most, Meter& meter) {
  const Graph reverse = graph.transposed();
  Shapes shapes;
  add_shapes(shapes, graph, reverse, meter);
  add_shapes(shapes, reverse, graph, meter);
  shapes.paths3 /= 2;
  DoubleWord squares = 0;
  if (most == few_edges) {
    squares = squared_degrees(reverse) < squared_degrees(graph)
                  ? count_squares(graph, reverse, meter)
                  : count_squares(reverse, graph, meter);
  }
  const DoubleWord edges = graph.neighbours.size();
  const std::array<DoubleWord, few_edges + 1> power_sums = {
      0, edges, edges + 2 * shapes.paths2,
      edges + 6 * shapes.paths2 + 3 * shapes.paths3 + 6 * shapes.stars3,
      edges + 14 * shapes.paths2 + 16 * shapes.paths3 + 36 * shapes.stars3 + 24 * shapes.stars4 +
          8 * shapes.forks + 4 * shapes.trails4 - 4 * squares};

  std::array<DoubleWord, few_edges + 1> counts = {1};
  CountsBySize by_size = {1};
  for (std::size_t size = 1; size <= most; ++size) {
    DoubleWord sum = 0;
    for (std::size_t power = size; power > 0; --power) {
      sum = power_sums[power] * counts[size - power] - sum;
    }
    if (sum == 0) break;
    counts[size] = sum / size;
    by_size.push_back(as_count(counts[size]));
  }
  return by_size;
}

}  // namespace setpiece::matching

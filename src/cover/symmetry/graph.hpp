#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cover/model/problem.hpp"
#include "support/bits.hpp"

namespace setpiece::cover {

/// The image of each option.
using Permutation = std::vector<Option>;

/// A problem as a graph, whose automorphisms take solutions to solutions. Its *points* are the item
/// colours, and an option is the set of points that it holds. Items with the same bounds and
/// holders say the same thing, so only the first of such twins counts.
class Graph {
 public:
  using Point = std::uint32_t;
  /// A partition of the points: those with the same hash are one *cell*.
  using Partition = std::vector<Word>;

  Graph(const ExactCover& problem, Meter& meter);

  [[nodiscard]] Point point_of(Item item) const { return point_of_[item]; }
  /// By bounds, and with colours apart from items.
  [[nodiscard]] Partition first_partition() const;
  /// Colour refinement (1-dimensional Weisfeiler-Leman): splits cells by their neighbours until
  /// none splits. Returns a hash of the result, which no automorphism changes.
  Word refine(Partition& cells, Meter& meter);
  /// A point of a largest cell, unless every point is alone.
  std::optional<Point> crowded_point(const Partition& cells);

  /// The automorphism that takes each point in `from` to the one with its hash in `to`, if an exact
  /// test shows that it is one. It is given on the options, and on the points.
  struct Automorphism {
    Permutation options;
    std::vector<Point> points;
  };
  std::optional<Automorphism> match(const Partition& from, const Partition& to, Meter& meter) const;

 private:
  [[nodiscard]] std::span<const Point> points_of(Option option) const {
    return {points_.data() + start_[option], points_.data() + start_[option + 1]};
  }
  [[nodiscard]] Word hash_of(Option option, const Partition& cells) const;
  [[nodiscard]] bool is_automorphism(const Automorphism& map) const;
  std::size_t count_cells(const Partition& cells);

  std::uint32_t option_count_;
  std::vector<Point> point_of_;  // each item, or its first twin
  std::vector<Point> item_of_;   // each point: itself, unless it is a colour
  std::vector<Bounds> bounds_;   // of each point's item
  std::vector<Point> points_;
  std::vector<std::uint32_t> start_ = {0};

  struct Cell {
    Point first = 0;
    std::uint32_t size = 0;
  };
  std::vector<Cell> table_;  // by hash, as of the last count_cells()
  std::vector<Word> sums_;
};

}  // namespace setpiece::cover

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "matching/graph.hpp"
#include "support/meter.hpp"

namespace setpiece::matching {

/// Enumerates every matching of one size once, by binary partition. Copyable.
///
/// Each edge of the current matching is first *kept* and then *banned*. A ban is followed only if
/// one augmenting path restores the size, so no branch is a dead end. Once failed searches have
/// cost as much as a pass over the graph, one such pass skips all the bans that would fail next. A
/// matching therefore takes amortised linear time.
class Matchings {
 public:
  /// A pass costs about as much as searching the graph this many times.
  static constexpr double usual_patience = 2;

  /// `maximum` is a maximum matching, of at least `size` edges. `patience` changes only the speed.
  Matchings(std::shared_ptr<const Graph> graph, Matching maximum, std::int64_t size,
            double patience = usual_patience);

  std::optional<std::vector<Edge>> next(Meter& meter);

 private:
  struct Decision {
    Edge edge;
    bool banned;
  };
  // The graph as seen from one side.
  struct Side {
    std::shared_ptr<const Graph> graph;
    std::vector<Vertex> mate;
    std::vector<bool> kept;
    std::vector<std::vector<Vertex>> banned;
  };

  bool advance(Meter& meter);
  bool replace(Edge lost, Meter& meter);
  bool augment(Side& near, Side& far, std::vector<Vertex> queue, Meter& meter);
  void set_kept(Edge edge, bool kept);
  void keep_the_rest();
  [[nodiscard]] Graph moves(Meter& meter) const;
  void skip_irreplaceable(Meter& meter);

  Side left_;
  Side right_;
  bool is_maximum_;
  double search_allowance_;
  std::uint64_t searched_ = 0;  // since the last result or pass
  bool started_ = false;
  std::vector<Decision> decisions_;
  std::vector<Vertex> loose_;      // left vertices that may be matched and are not kept
  std::vector<Vertex> came_from_;  // `nobody` between searches
};

}  // namespace setpiece::matching

#pragma once

#include <optional>
#include <vector>

#include "matching/graph.hpp"
#include "pieces/two_lines/lattice.hpp"
#include "support/meter.hpp"

namespace setpiece::pieces {

/// Lines of attack as vertices, and each free cell as the edge between its two lines. Placements
/// are then matchings. Lines with no free cell are left out.
struct BoardGraph {
  matching::Graph graph;
  std::vector<int> strip_of;  ///< for each left vertex
  std::vector<int> track_of;  ///< for each right vertex
  double bytes = 0;           ///< with what finding a matching takes

  [[nodiscard]] Cell cell_of(const Lattice& lattice, matching::Edge edge) const {
    return lattice.cell_at(strip_of[edge.left], track_of[edge.right]);
  }
};

/// Of one colour, or of the whole board.
BoardGraph board_graph(const Lattice& lattice, std::optional<int> colour, Meter& meter);

}  // namespace setpiece::pieces

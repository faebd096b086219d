#pragma once

#include <optional>
#include <vector>

#include "cover/model/problem.hpp"
#include "pieces/line_system.hpp"

// Take the lines as vertices, and each free cell as a hyperedge that joins its lines. A *vertex
// cover* is then a set of lines that between them hold every cell, or a clique cover of the graph
// of attacks. No placement has more pieces than it has lines. One with just as many proves the
// maximum, and the best placements are then those with one piece on each of its lines: an exact
// cover.
namespace setpiece::pieces {

using VertexCover = std::vector<packing::Item>;

/// A vertex cover as small as `best`. Finding one is NP-hard, so the search is short, and may miss
/// one.
std::optional<VertexCover> find_vertex_cover(const LineSystem& system, const packing::Packing& best,
                                             Meter& meter);

/// The packings with one piece on each of those lines. Options keep their indices in `problem` as
/// names.
cover::ExactCover as_exact_cover(const packing::SetPacking& problem,
                                 const VertexCover& vertex_cover, Meter& meter);

}  // namespace setpiece::pieces

#include "pieces/two_lines/board_graph.hpp"

#include <algorithm>

#include "support/vectors.hpp"

namespace setpiece::pieces {
namespace {

using matching::BitRow;
using matching::Vertex;

struct Writer {
  std::uint32_t* start;
  Vertex* neighbours;
  int* strip_of;
  int* track_of;
  Vertex* line_on;  // each track's current right vertex
  Word* under_way;  // the tracks with a free cell since their last wall
  std::uint32_t edges = 0;
  Vertex lefts = 0;
  Vertex rights = 0;
};

SETPIECE_KERNEL void write_strip(const Lattice& lattice, int strip, Writer& shared) {
  Writer out = shared;
  const BitRow row = lattice.strip(strip);
  const Word* const free_plane = lattice.free();
  const Word* const wall_plane = lattice.walls();
  Word walled_off = 1;  // no free cell since the last wall or edge
  for (std::size_t offset = 0; offset < row.length; offset += 64) {
    const Word free = row.bits_at(free_plane, offset);
    const Word walls = wall_plane == nullptr ? 0 : row.bits_at(wall_plane, offset);
    if ((free | walls) == 0) continue;
    // Adding carries each wall's bit up through the gap, onto the next free cell.
    Word landed = 0;
    const bool spills = __builtin_add_overflow(~free, walls | (walled_off & ~free), &landed);
    const Word leading = (landed | walled_off) & free;
    walled_off = spills ? 1 : 0;

    for (Word rest = leading; rest != 0; ++out.lefts) {
      out.start[out.lefts] = out.edges + std::popcount(free & (bit(pop_lowest(rest)) - 1));
      out.strip_of[out.lefts] = strip;
    }

    const std::size_t first_track = row.first + offset;
    const Word under_way = window(out.under_way, first_track);
    for (Word rest = free & ~under_way; rest != 0; ++out.rights) {
      const std::size_t track = first_track + pop_lowest(rest);
      out.line_on[track] = out.rights;
      out.track_of[out.rights] = static_cast<int>(track);
    }
    toggle(out.under_way, first_track, (free & ~under_way) | (walls & under_way));
    for (Word rest = free; rest != 0;) {
      out.neighbours[out.edges++] = out.line_on[first_track + pop_lowest(rest)];
    }
  }
  shared = out;
}

SETPIECE_KERNEL std::uint32_t bits_in(const Word* plane, const BitRow& row) {
  std::uint32_t count = 0;
  for (std::size_t offset = 0; plane != nullptr && offset < row.length; offset += 64) {
    count += std::popcount(row.bits_at(plane, offset));
  }
  return count;
}

}  // namespace

BoardGraph board_graph(const Lattice& lattice, std::optional<int> colour, Meter& meter) {
  const int first_colour = colour.value_or(0);
  const int end_colour = colour ? *colour + 1 : lattice.colours();
  std::size_t edges = 0;
  std::size_t walls = 0;
  meter.require(8.0 * lattice.strips(), "this board");
  std::vector<std::uint32_t> cells_in;
  const int stride = colour ? lattice.colours() : 1;
  for (int strip = first_colour; strip < lattice.strips(); strip += stride) {
    cells_in.push_back(vectorised<bits_in>(lattice.free(), lattice.strip(strip)));
    edges += cells_in.back();
    walls += vectorised<bits_in>(lattice.walls(), lattice.strip(strip));
    meter.work(2 + lattice.strip(strip).length / 64);
  }
  const std::size_t tracks = lattice.tracks();
  const std::size_t lefts = std::min(edges, walls + lattice.strips());
  const std::size_t rights = std::min(edges, walls + tracks * lattice.colours());

  BoardGraph lines;
  lines.bytes = 8.0 * static_cast<double>(edges) + 24.0 * static_cast<double>(lefts + rights);
  meter.require(lines.bytes + 4.0 * static_cast<double>(tracks), "this board");
  matching::Graph& graph = lines.graph;
  graph.start.resize(lefts);
  graph.neighbours.reserve(edges);
  lines.strip_of.resize(lefts);
  lines.track_of.resize(rights);
  std::vector<Vertex> line_on(tracks);
  Bits under_way(words_for(tracks));
  Writer writer = {graph.start.data(),    graph.neighbours.data(), lines.strip_of.data(),
                   lines.track_of.data(), line_on.data(),          under_way.data()};
  for (int part = first_colour; part < end_colour; ++part) {
    std::ranges::fill(under_way, 0);
    for (int strip = part; strip < lattice.strips(); strip += lattice.colours()) {
      const std::size_t length = lattice.strip(strip).length;
      const std::size_t before = writer.edges;
      graph.neighbours.resize(before + cells_in[strip / stride]);
      writer.neighbours = graph.neighbours.data();
      vectorised<write_strip>(lattice, strip, writer);
      meter.work(4 + length / 64 + writer.edges - before);
    }
  }
  graph.start.resize(writer.lefts);
  graph.end_list();
  graph.right_count = writer.rights;
  return lines;
}

}  // namespace setpiece::pieces

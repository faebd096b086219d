#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "board/bit_planes.hpp"
#include "matching/alternating_paths.hpp"
#include "matching/bit_matrix.hpp"
#include "matching/push_relabel.hpp"
#include "pieces/solver.hpp"
#include "pieces/two_lines/board_graph.hpp"

namespace setpiece::pieces::two_lines {
namespace {

using matching::Matching;
using matching::nobody;
using matching::Vertex;

// Adjacency lists beat the bit matrix where most of its words would be empty: with only one free
// cell in this many, or with a side shorter than a word and so many lines that augmenting paths
// could need very many phases.
constexpr std::size_t cells_per_sparse_free_cell = 128;
constexpr int many_strips = 4096;
// With fewer free cells, the matching is over before a thread has started.
constexpr std::size_t free_cells_worth_threads = 100'000;

struct ColourResult {
  std::int64_t size = 0;
  std::vector<Line> lines;  // each piece's cell, with its line of the vertex cover
};

template <class CellOf>
ColourResult describe(const Lattice& lattice, const Matching& matching,
                      const std::vector<bool>& reached, CellOf cell_of) {
  ColourResult result = {matching.size(), {}};
  result.lines.reserve(result.size);
  for (Vertex left = 0; left < matching.right_of.size(); ++left) {
    const Vertex right = matching.right_of[left];
    if (right == nobody) continue;
    result.lines.push_back(
        {reached[right] ? lattice.across() : lattice.along(), cell_of({left, right})});
  }
  return result;
}

ColourResult solve_as_bits(const Lattice& lattice, int colour, bool with_lines, Meter& meter) {
  meter.require(64.0 * lattice.strips() + 8.0 * lattice.tracks(), "this board");
  matching::BitMatrix matrix = {lattice.free(), {}, static_cast<Vertex>(lattice.tracks())};
  for (int strip = colour; strip < lattice.strips(); strip += lattice.colours()) {
    matrix.rows.push_back(lattice.strip(strip));
  }
  const Matching best = match_dense(matrix, meter);
  if (!with_lines) return {best.size(), {}};
  return describe(lattice, best, reached_rights(matrix, best, meter), [&](matching::Edge edge) {
    return lattice.cell_at(colour + static_cast<int>(edge.left) * lattice.colours(),
                           static_cast<int>(edge.right));
  });
}

ColourResult solve_as_lists(const Lattice& lattice, int colour, bool with_lines, Meter& meter) {
  const BoardGraph lines = board_graph(lattice, colour, meter);
  const Matching best = match_sparse(lines.graph, meter);
  if (!with_lines) return {best.size(), {}};
  return describe(lattice, best, reached_rights(lines.graph, best, meter),
                  [&](matching::Edge edge) { return lines.cell_of(lattice, edge); });
}

std::array<ColourResult, 2> solve(const PieceBoard& board, Piece piece, bool with_lines,
                                  Meter& meter) {
  const Lattice lattice(board, piece, meter);
  const Meter::Reservation reserved(meter, lattice.bytes(), "this board");
  const std::size_t cells = static_cast<std::size_t>(board.rows()) * board.columns();
  const bool is_thin =
      std::min(board.rows(), board.columns()) < 64 && lattice.strips() > many_strips;
  const bool as_bits = lattice.walls() == nullptr &&
                       lattice.free_cells() > cells / cells_per_sparse_free_cell && !is_thin;
  std::array<ColourResult, 2> results;
  const auto solve_colour = [&](std::size_t colour, Meter& share) {
    results[colour] = (as_bits ? solve_as_bits : solve_as_lists)(lattice, static_cast<int>(colour),
                                                                 with_lines, share);
  };
  if (!as_bits && lattice.free_cells() > free_cells_worth_threads) {
    meter.run_all(lattice.colours(), solve_colour);
  } else {
    for (int colour = 0; colour < lattice.colours(); ++colour) solve_colour(colour, meter);
  }
  // Memory for the lines, their copy in row order, and either the sort's buffer or their cells.
  if (with_lines) {
    meter.require(2.5 * sizeof(Line) * static_cast<double>(results[0].size + results[1].size) -
                      lattice.bytes(),
                  "this placement");
  }
  return results;
}

// A counting sort by row first: a comparison sort of a million cells would outlast the matching.
std::vector<Line> in_row_order(const std::array<ColourResult, 2>& results, int rows) {
  std::vector<Line> lines(results[0].lines.size() + results[1].lines.size());
  const int shift = std::max(0, static_cast<int>(std::bit_width(rows / (lines.size() + 1))) - 1);
  std::vector<std::uint32_t> start((rows >> shift) + 2);
  for (const ColourResult& result : results) {
    for (const Line& line : result.lines) ++start[line.cell.row >> shift];
  }
  std::partial_sum(start.begin(), start.end(), start.begin());
  for (const ColourResult& result : results) {
    // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 has no views
    for (auto line = result.lines.rbegin(); line != result.lines.rend(); ++line) {
      lines[--start[line->cell.row >> shift]] = *line;
    }
  }
  for (std::size_t band = 0; band + 1 < start.size(); ++band) {
    std::ranges::stable_sort(lines.begin() + start[band], lines.begin() + start[band + 1], {},
                             &Line::cell);
  }
  return lines;
}

}  // namespace

std::int64_t max(const PieceBoard& board, Piece piece, Meter& meter) {
  const auto results = solve(board, piece, false, meter);
  return results[0].size + results[1].size;
}

Placement best(const PieceBoard& board, Piece piece, Meter& meter) {
  Placement best = {piece, {}, in_row_order(solve(board, piece, true, meter), board.rows())};
  best.cells.reserve(best.cover.size());
  for (const Line& line : best.cover) best.cells.push_back(line.cell);
  return best;
}

ForcedCells forced(const PieceBoard& board, Piece piece, Meter& meter) {
  const Lattice lattice(board, piece, meter);
  const BoardGraph lines = board_graph(lattice, std::nullopt, meter);
  meter.require(lattice.bytes() + 3 * lines.bytes, "finding the forced cells");
  const matching::Graph& graph = lines.graph;
  const std::vector<matching::Use> uses = edge_uses(graph, match_sparse(graph, meter), meter);

  // Marking the cells on bit planes puts them in row order without a sort.
  const std::size_t columns = board.columns();
  Bits always(BitPlanes::free(board).size());
  Bits never(always.size());
  for (Vertex left = 0; left < graph.left_count(); ++left) {
    meter.work(2 * graph.of(left).size());
    for (std::uint32_t edge = graph.start[left]; edge < graph.start[left + 1]; ++edge) {
      if (uses[edge] == matching::Use::sometimes) continue;
      const Cell cell = lines.cell_of(lattice, {left, graph.neighbours[edge]});
      set_bit((uses[edge] == matching::Use::always ? always : never).data(),
              cell.row * columns + cell.column);
    }
  }
  const auto cells_in = [&](const Bits& marks) {
    std::vector<Cell> cells;
    for (std::size_t word = 0; word < marks.size(); ++word) {
      for (Word rest = marks[word]; rest != 0; meter.work(2)) {
        const std::size_t index = 64 * word + pop_lowest(rest);
        cells.push_back({static_cast<int>(index / columns), static_cast<int>(index % columns)});
      }
    }
    return cells;
  };
  return {cells_in(always), cells_in(never)};
}

}  // namespace setpiece::pieces::two_lines

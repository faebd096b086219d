#include "pieces/knights.hpp"

#include <algorithm>
#include <array>

#include "board/bit_planes.hpp"
#include "board/piece_table.hpp"
#include "matching/alternating_paths.hpp"
#include "matching/push_relabel.hpp"

namespace setpiece::pieces {
namespace {

using matching::nobody;
using matching::Vertex;

// The free cells of each colour in row order: light ones are left vertices, and dark ones right.
struct LeapGraph {
  std::array<std::vector<Cell>, 2> cells;
  matching::Graph graph;
};

LeapGraph leap_graph(const PieceBoard& board, Meter& meter) {
  constexpr double bytes_per_free_cell = 64;
  constexpr int reach = 2;
  constexpr std::size_t band = 2 * reach + 1;
  const Bits& free = BitPlanes::free(board);
  const auto free_cells = static_cast<double>(BitPlanes::free_cells(board));
  const std::size_t columns = board.columns();
  const std::size_t stride = columns + 2 * reach;
  meter.require(bytes_per_free_cell * free_cells + 4.0 * band * static_cast<double>(stride),
                "this board");

  LeapGraph leaps;
  std::vector<Vertex> dark(band * stride, nobody);  // a ring buffer of the rows within reach
  const auto dark_row = [&](int row) { return &dark[(row + band) % band * stride + reach]; };
  std::size_t next_light = 0;
  for (int row = 0; row < board.rows() + reach; ++row) {
    Vertex* const fresh = dark_row(row);
    std::fill_n(fresh, columns, nobody);
    for (std::size_t first = 0; row < board.rows() && first < columns;
         first += 64, meter.work(200)) {
      for (Word rest = window(free.data(), row * columns + first) & low_bits(columns - first);
           rest != 0;) {
        const int column = static_cast<int>(first) + pop_lowest(rest);
        const int colour = (row + column) % 2;
        if (colour == 1) fresh[column] = leaps.graph.right_count++;
        leaps.cells[colour].push_back({row, column});
      }
    }
    const std::array<const Vertex*, 8> targets = {dark_row(row - 4) - 1,
                                                  dark_row(row - 4) + 1,
                                                  dark_row(row - 3) - 2,
                                                  dark_row(row - 3) + 2,
                                                  dark_row(row - 1) - 2,
                                                  dark_row(row - 1) + 2,
                                                  fresh - 1,
                                                  fresh + 1};
    std::vector<Vertex>& neighbours = leaps.graph.neighbours;
    std::size_t end = neighbours.size();
    const auto lights = std::span(leaps.cells[0]).subspan(next_light);
    const auto due =
        std::span(lights.begin(), std::ranges::upper_bound(lights, row - reach, {}, &Cell::row));
    neighbours.resize(end + targets.size() * due.size());
    for (const Cell cell : due) {
      for (const Vertex* const target : targets)
        end += (neighbours[end] = target[cell.column]) != nobody ? 1 : 0;
      leaps.graph.start.push_back(static_cast<std::uint32_t>(end));
    }
    neighbours.resize(end);
    next_light += due.size();
  }
  return leaps;
}

Line leap_between(Cell one, Cell other) {
  const auto [from, to] = std::minmax(one, other);
  const Cell step = {to.row - from.row, to.column - from.column};
  return {*std::ranges::find(rules_of(Piece::knight).directions, step, step_of), from};
}

// The cells of either colour for which is_wanted(colour, vertex) holds, in row order.
std::vector<Cell> cells_where(const LeapGraph& leaps, auto is_wanted) {
  std::vector<Cell> cells;
  for (const int colour : {0, 1}) {
    const std::ptrdiff_t before = std::ssize(cells);
    for (Vertex vertex = 0; vertex < leaps.cells[colour].size(); ++vertex) {
      if (is_wanted(colour, vertex)) cells.push_back(leaps.cells[colour][vertex]);
    }
    std::ranges::inplace_merge(cells, cells.begin() + before);
  }
  return cells;
}

}  // namespace

std::int64_t most_knights(const PieceBoard& board, Piece /*piece*/, Meter& meter) {
  const LeapGraph leaps = leap_graph(board, meter);
  return std::ssize(leaps.cells[0]) + std::ssize(leaps.cells[1]) -
         match_sparse(leaps.graph, meter).size();
}

std::optional<Placement> best_knights(const PieceBoard& board, Meter& meter) {
  const LeapGraph leaps = leap_graph(board, meter);
  const matching::Matching best = match_sparse(leaps.graph, meter);
  const std::vector<bool> reached = reached_rights(leaps.graph, best, meter);
  const auto has_knight = [&](int colour, Vertex vertex) {
    if (colour == 1) return !reached[vertex];
    return best.right_of[vertex] == nobody || reached[best.right_of[vertex]];
  };
  Placement placement = {Piece::knight, cells_where(leaps, has_knight), {}};
  placement.cover.reserve(placement.cells.size());
  for (Vertex light = 0; light < best.right_of.size(); ++light, meter.work(8)) {
    if (best.right_of[light] != nobody)
      placement.cover.push_back(
          leap_between(leaps.cells[0][light], leaps.cells[1][best.right_of[light]]));
  }
  const auto is_unmatched = [&](int colour, Vertex vertex) {
    return (colour == 0 ? best.right_of : best.left_of)[vertex] == nobody;
  };
  for (const Cell cell : cells_where(leaps, is_unmatched))
    placement.cover.push_back({Direction::leap_left, cell});
  return placement;
}

// The Dulmage-Mendelsohn decomposition. A cell that some maximum matching leaves out is in every
// best placement, and its neighbours are in none. The rest have a perfect matching among
// themselves, so either colour of them will do.
ForcedCells forced_knights(const PieceBoard& board, Piece /*piece*/, Meter& meter) {
  const LeapGraph leaps = leap_graph(board, meter);
  matching::Matching best = match_sparse(leaps.graph, meter);
  const std::vector<bool> never_dark = reached_rights(leaps.graph, best, meter);
  std::swap(best.left_of, best.right_of);
  const std::array never = {reached_rights(leaps.graph.transposed(), best, meter), never_dark};
  const auto is_always = [&](int colour, Vertex vertex) {
    const Vertex mate = (colour == 0 ? best.left_of : best.right_of)[vertex];
    return mate == nobody || never[1 - colour][mate];
  };
  return {cells_where(leaps, is_always),
          cells_where(leaps, [&](int colour, Vertex vertex) { return never[colour][vertex]; })};
}

std::optional<PieceBoard> narrowed_for_knights(const PieceBoard& board, Meter& meter) {
  PieceBoard narrowed = board;
  for (const Cell cell : forced_knights(board, Piece::knight, meter).never)
    narrowed.set(cell, Square::hole);
  return narrowed;
}

}  // namespace setpiece::pieces

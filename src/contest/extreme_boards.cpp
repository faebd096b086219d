#include <algorithm>
#include <array>

#include "board/piece_table.hpp"
#include "contest/piece_trials.hpp"

namespace setpiece::contest {
namespace {

// Lanes two cells wide, too far apart for a move to cross. Each is joined to the next at one end,
// and the ends alternate. `across` says which way the lanes follow each other.
Case lanes(int side, Piece piece, Cell across) {
  const int period = piece == Piece::knight ? 4 : 3;
  const int joint = piece == Piece::rook ? 1 : period;
  const PieceBoard bounds(side, side);
  return board_where(side, side, [&](int row, int column) {
    const int depth =
        row * across.row + column * across.column + (across.column < 0 ? side - 1 : 0);
    const int reach = depth / period % 2 == 0 ? joint : -joint;
    const bool is_at_end =
        !bounds.contains({row + reach * across.column, column - reach * across.row});
    return depth % period < 2 || is_at_end ? Square::free : Square::wall;
  });
}

// A shortest way from the farthest free cell to `start`, so it never comes within a move of itself.
std::vector<Cell> way_from_farthest(PieceBoard unseen, Piece piece, Cell start) {
  struct Visit {
    Cell cell;
    std::size_t from;
  };
  std::vector<Visit> visits = {{start, 0}};
  unseen.set(start, Square::wall);
  for (std::size_t at = 0; at < visits.size(); ++at) {
    for (const Cell move : rules_of(piece).moves) {
      for (const int way : {1, -1}) {
        const Cell next = {visits[at].cell.row + way * move.row,
                           visits[at].cell.column + way * move.column};
        if (!unseen.contains(next) || unseen.at(next) != Square::free) continue;
        unseen.set(next, Square::wall);
        visits.push_back({next, at});
      }
    }
  }
  std::vector<Cell> path;
  for (std::size_t at = visits.size() - 1; at != 0; at = visits[at].from)
    path.push_back(visits[at].cell);
  path.push_back(start);
  return path;
}

// A path that zigzags along each lane in turn. Each of its corners joins two lines, so a matching
// can recurse along the whole of it.
Case winding_board(const BoardFamily& family, Cell across) {
  const std::vector<Cell> path =
      way_from_farthest(lanes(family.most_side, family.piece, across).squares(), family.piece,
                        {0, across.column < 0 ? family.most_side - 1 : 0});
  PieceBoard board(family.most_side, family.most_side,
                   family.has_walls ? Square::wall : Square::hole);
  for (const Cell cell : path) board.set(cell, Square::free);
  if (!family.has_holes || !family.has_walls) return {board};
  // Where it runs straight on, a free cell would offer a short cut.
  for (std::size_t at = 1; at + 1 < path.size(); ++at) {
    if (path[at - 1].row + path[at + 1].row == 2 * path[at].row &&
        path[at - 1].column + path[at + 1].column == 2 * path[at].column)
      board.set(path[at], Square::hole);
  }
  return {board};
}

// Along each line of the board in that direction, free cells and walls come in turn.
Case shortest_lines(int side, Cell move) {
  return board_where(side, side, [&](int row, int column) {
    const int rows_behind = move.row == 0 ? side : row;
    const int columns_behind = move.column == 0  ? side
                               : move.column > 0 ? column
                                                 : side - 1 - column;
    return std::min(rows_behind, columns_behind) % 2 == 0 ? Square::free : Square::wall;
  });
}

// For problems with walls but no holes, where a winding path would have a short cut at each bend.
// A search chose these tiles for the depth of augmenting paths, from either side of the graph.
Case tiled_board(int side, Piece piece, std::size_t kind) {
  struct Tile {
    int columns;
    std::string_view cells;
  };
  constexpr std::array<Tile, 2> for_rooks = {
      {{5, "..##...#..#.....#..."}, {5, "..##...#......#.#..."}}};
  constexpr std::array<Tile, 2> for_bishops = {{{4, "#......#...#"}, {3, "#.#.#......."}}};
  const Tile tile = (piece == Piece::rook ? for_rooks : for_bishops)[kind];
  return board_where(side, side, [&](int row, int column) {
    const std::size_t at = (row * tile.columns + column % tile.columns) % tile.cells.size();
    return tile.cells[at] == '#' ? Square::wall : Square::free;
  });
}

}  // namespace

std::vector<NamedInput> extreme_boards(const BoardFamily& family) {
  const int side = family.most_side;
  std::vector<NamedInput> inputs;
  const auto add = [&](std::string name, Case input) {
    inputs.push_back({std::move(name), {std::move(input)}});
  };
  const auto walls_where = [&](auto is_wall) {
    return board_where(side, side, [&](int row, int column) {
      return is_wall(row, column) ? Square::wall : Square::free;
    });
  };
  if (family.has_walls) {
    add("most-walls", walls_where([](int, int) { return true; }));
    // One free cell in each pair of neighbours: no board holds more.
    add("greatest-answer", walls_where([&](int row, int column) {
          return (row + (family.piece == Piece::rook ? column : 0)) % 2 == 1;
        }));
    const std::span<const Cell> moves = rules_of(family.piece).moves;
    add("most-lines-one-way", shortest_lines(side, moves[0]));
    add("most-lines-other-way", shortest_lines(side, moves[1]));
    add("deep-recursion-one-way", tiled_board(side, family.piece, 0));
    add("deep-recursion-other-way", tiled_board(side, family.piece, 1));
  }
  if (family.has_walls || !rules_of(family.piece).slides) {
    // A rook zigzags along a diagonal, and the others along a row or a column.
    const bool is_rook = family.piece == Piece::rook;
    add("longest-path-one-way", winding_board(family, is_rook ? Cell{1, 1} : Cell{1, 0}));
    add("longest-path-other-way", winding_board(family, is_rook ? Cell{1, -1} : Cell{0, 1}));
  }
  return inputs;
}

}  // namespace setpiece::contest

#include "pieces/line_system.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "board/bit_planes.hpp"
#include "board/piece_table.hpp"

namespace setpiece::pieces {
namespace {

using packing::Item;
using packing::Option;

// Numbers the lines of one family, as the cells come in row order.
class Family {
 public:
  /// `phase` is which of its direction's families this is.
  Family(const PieceBoard& board, Direction direction, int phase)
      : direction_(direction),
        step_(step_of(direction)),
        phase_(phase),
        rows_(board.rows()),
        tracks_(tracks_for(board, direction)) {}

  static std::size_t tracks_for(const PieceBoard& board, Direction direction) {
    const std::size_t columns = board.columns();
    return is_run(direction) ? board.rows() + columns : 2 * (columns + 2 * margin);
  }
  static constexpr std::size_t bytes_per_track = 8;

  void pass_wall(Cell cell) {
    if (is_run(direction_)) tracks_[track_of_run(cell)].item = matching::nobody;
  }

  Item item_at(Cell cell, std::vector<Line>& lines) {
    const Cell start = is_run(direction_) ? cell : start_of(cell);
    Track& track = tracks_[is_run(direction_) ? track_of_run(cell)
                                              : 2 * (start.column + margin) + (start.row & 1)];
    if (track.item == matching::nobody || (!is_run(direction_) && track.row != start.row)) {
      track = {static_cast<Item>(lines.size()), start.row};
      lines.push_back({direction_, start});
    }
    return track.item;
  }

 private:
  static constexpr int margin = 2;  // a block or leap may start so far off the board
  struct Track {
    Item item = matching::nobody;
    int row = 0;
  };

  [[nodiscard]] int track_of_run(Cell cell) const {
    if (step_.row == 0) return cell.row;
    return cell.column - step_.column * cell.row + (step_.column > 0 ? rows_ : 0);
  }

  [[nodiscard]] Cell start_of(Cell cell) const {
    if (direction_ == Direction::block)
      return {cell.row - (cell.row + phase_ / 2) % 2, cell.column - (cell.column + phase_) % 2};
    const int back = (cell.row / step_.row + phase_) % 2;
    return {cell.row - back * step_.row, cell.column - back * step_.column};
  }

  Direction direction_;
  Cell step_;
  int phase_;
  int rows_;
  std::vector<Track> tracks_;
};

int phases_of(Direction direction) {
  return is_run(direction) ? 1 : direction == Direction::block ? 4 : 2;
}

std::pair<int, int> column_first(Cell cell) { return {cell.column, cell.row}; }

matching::Graph reordered(const matching::Graph& items, std::vector<Cell>& cells, int columns) {
  matching::Graph column_of = {.right_count = static_cast<matching::Vertex>(columns),
                               .neighbours = {}};
  for (const Cell cell : cells) {
    column_of.neighbours.push_back(cell.column);
    column_of.end_list();
  }
  matching::Graph result = {.right_count = items.right_count, .neighbours = {}};
  const std::vector<Cell> by_row = std::exchange(cells, {});
  for (const matching::Graph by_column = column_of.transposed();
       const Option option : by_column.neighbours) {
    cells.push_back(by_row[option]);
    for (const Item item : items.of(option)) result.neighbours.push_back(item);
    result.end_list();
  }
  return result;
}

}  // namespace

LineSystem::LineSystem(const PieceBoard& board, Piece piece, Meter& meter)
    : is_by_column_(board.columns() > board.rows()), problem_(build(board, piece, meter)) {}

packing::SetPacking LineSystem::build(const PieceBoard& board, Piece piece, Meter& meter) {
  const Bits& free = BitPlanes::free(board);
  const Bits& walls = BitPlanes::walls(board);
  const auto cells = static_cast<double>(BitPlanes::free_cells(board));
  double members = 0;
  double track_bytes = 0;
  for (const Direction direction : rules_of(piece).directions) {
    members += cells * phases_of(direction);
    track_bytes += static_cast<double>(phases_of(direction) * Family::tracks_for(board, direction) *
                                       Family::bytes_per_track);
  }
  bytes_ = packing::SetPacking::bytes_for(cells, members) + sizeof(Cell) * cells +
           sizeof(Line) * members / 2;
  meter.require(members < INT32_MAX ? 2 * bytes_ + track_bytes : INFINITY, "this board");
  std::vector<Family> families;
  for (const Direction direction : rules_of(piece).directions) {
    for (int phase = 0; phase < phases_of(direction); ++phase)
      families.emplace_back(board, direction, phase);
  }

  matching::Graph items;
  items.neighbours.reserve(static_cast<std::size_t>(members));
  const std::size_t columns = board.columns();
  for (std::size_t word = 0; word < free.size(); ++word, meter.work(1)) {
    for (Word rest = free[word] | (walls.empty() ? 0 : walls[word]); rest != 0; meter.work(16)) {
      const std::size_t index = 64 * word + pop_lowest(rest);
      const Cell cell = {static_cast<int>(index / columns), static_cast<int>(index % columns)};
      if (!test_bit(free.data(), index)) {
        for (Family& family : families) family.pass_wall(cell);
        continue;
      }
      for (Family& family : families) items.neighbours.push_back(family.item_at(cell, lines_));
      items.end_list();
      cells_.push_back(cell);
    }
  }
  items.right_count = static_cast<Item>(lines_.size());
  return packing::SetPacking(is_by_column_ ? reordered(items, cells_, board.columns())
                                           : std::move(items));
}

std::vector<Cell> LineSystem::cells_of(const packing::Packing& packing) const {
  std::vector<Cell> cells;
  cells.reserve(packing.size());
  for (const Option option : packing) cells.push_back(cells_[option]);
  std::ranges::sort(cells);
  return cells;
}

Option LineSystem::option_at(Cell cell) const {
  const auto found = is_by_column_
                         ? std::ranges::lower_bound(cells_, column_first(cell), {}, column_first)
                         : std::ranges::lower_bound(cells_, cell);
  return static_cast<Option>(found - cells_.begin());
}

// A block that starts off the board lies within the one that starts at the edge.
Line LineSystem::line_of(Item item) const {
  const Line line = lines_[item];
  if (line.direction != Direction::block) return line;
  return {line.direction, {std::max(0, line.cell.row), std::max(0, line.cell.column)}};
}

Item LineSystem::item_of(const Line& line) const {
  return *std::ranges::find_if(problem_.items_of(option_at(line.cell)), [&](Item item) {
    return is_run(line.direction) ? lines_[item].direction == line.direction : lines_[item] == line;
  });
}

std::vector<Item> LineSystem::smallest_family() const {
  std::vector<std::vector<Item>> families(cells_.empty() ? 1 : problem_.items_of(0).size());
  for (Option option = 0; option < problem_.option_count(); ++option) {
    for (std::size_t family = 0; const Item item : problem_.items_of(option)) {
      if (problem_.holders_of(item).front() == option) families[family].push_back(item);
      ++family;
    }
  }
  return std::move(*std::ranges::min_element(families, {}, &std::vector<Item>::size));
}

}  // namespace setpiece::pieces

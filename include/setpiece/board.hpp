#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace setpiece {

inline constexpr std::int64_t max_piece_cells = std::int64_t{1} << 30U;
inline constexpr int max_domino_order = 2000;

/// Rows and columns count from 0, at the top left.
struct Cell {
  int row = 0;
  int column = 0;

  auto operator<=>(const Cell&) const = default;
};

/// No piece may stand on a hole or a wall. Attacks pass over a hole, and stop at a wall.
enum class Square : std::uint8_t { free, hole, wall };

/// A rectangle of squares, at one bit a cell, or two where there are walls.
class PieceBoard {
 public:
  /// Throws InputError unless the board has 1 to max_piece_cells cells.
  PieceBoard(int rows, int columns, Square fill = Square::free);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }

  /// Both throw std::out_of_range for a cell off the board.
  [[nodiscard]] Square at(Cell cell) const;
  void set(Cell cell, Square square);

  bool operator==(const PieceBoard& other) const;

 private:
  friend struct BitPlanes;
  PieceBoard() = default;
  [[nodiscard]] std::size_t index_of(Cell cell) const;

  int rows_ = 0;
  int columns_ = 0;
  std::vector<std::uint64_t> free_;
  std::vector<std::uint64_t> walls_;
};

/// A rectangle of pips and holes, with as many pips as one double-N set.
class DominoBoard {
 public:
  static constexpr int hole = -1;

  /// `pips` holds the cells in row order. Throws InputError if their number fits no set. For more
  /// distinct pips than the set has, it throws ParseError, with the stray's row as the line.
  DominoBoard(int rows, int columns, std::vector<int> pips);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  /// The N of double-N.
  [[nodiscard]] int order() const { return order_; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }

  /// The pip as it was given, or `hole`. Throws std::out_of_range for a cell off the board.
  [[nodiscard]] int at(Cell cell) const;

  /// The cells in row order, with the set's pips renumbered from 0 to order().
  [[nodiscard]] std::span<const int> ranks() const { return ranks_; }
  /// The pip that a rank stands for.
  [[nodiscard]] int pip_of(int rank) const {
    return labels_.empty() ? rank + first_pip_ : labels_.at(static_cast<std::size_t>(rank));
  }

  bool operator==(const DominoBoard&) const = default;

 private:
  void rank_scattered_pips();

  int rows_;
  int columns_;
  int order_ = 0;
  int first_pip_ = 0;
  std::vector<int> ranks_;
  std::vector<int> labels_;  // only where the pips are not consecutive
};

}  // namespace setpiece

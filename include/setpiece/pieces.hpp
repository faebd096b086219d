#pragma once

#include <cstdint>
#include <vector>

#include "setpiece/board.hpp"
#include "setpiece/count.hpp"
#include "setpiece/cursor.hpp"
#include "setpiece/options.hpp"

// Every call here is exact, or throws LimitReached.
namespace setpiece {

enum class Piece : std::uint8_t { bishop, rook };

/// A diagonal runs down to the right, and an antidiagonal up to the right.
enum class Direction : std::uint8_t { diagonal, antidiagonal, row, column };

/// The run of cells through `cell`, from wall or edge to wall or edge.
struct Line {
  Direction direction = Direction::row;
  Cell cell;

  auto operator<=>(const Line&) const = default;
};

struct Placement {
  Piece piece = Piece::bishop;
  std::vector<Cell> cells;  ///< in row order
  /// As many lines as there are cells, which between them hold every free cell. A line holds one
  /// piece at most, so no placement is larger.
  std::vector<Line> cover;
};

/// The free cells that are in every best placement, and those that are in none, in row order.
struct ForcedCells {
  std::vector<Cell> always;
  std::vector<Cell> never;
};

/// Which placements to count or list.
struct Size {
  enum class Kind : std::uint8_t { best, any, exactly };
  Kind kind = Kind::best;
  std::uint64_t pieces = 0;

  static Size best() { return {}; }
  static Size any() { return {Kind::any, 0}; }
  static Size exactly(std::uint64_t pieces) { return {Kind::exactly, pieces}; }
};

std::int64_t max_pieces(const PieceBoard& board, Piece piece, const Options& options = {});

Placement best_placement(const PieceBoard& board, Piece piece, const Options& options = {});

ForcedCells forced_cells(const PieceBoard& board, Piece piece, const Options& options = {});

Count count_placements(const PieceBoard& board, Piece piece, Size size = Size::best(),
                       const Options& options = {});

/// The counts for 0, 1, ... max_pieces() pieces.
std::vector<Count> count_placements_by_size(const PieceBoard& board, Piece piece,
                                            const Options& options = {});

/// Every placement of that size once, each in row order.
Cursor<std::vector<Cell>> list_placements(const PieceBoard& board, Piece piece,
                                          Size size = Size::best(), const Options& options = {});

}  // namespace setpiece

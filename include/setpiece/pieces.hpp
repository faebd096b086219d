#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "setpiece/board.hpp"
#include "setpiece/count.hpp"
#include "setpiece/cursor.hpp"
#include "setpiece/errors.hpp"
#include "setpiece/options.hpp"

// Every call here is exact, or throws LimitReached.
namespace setpiece {

enum class Piece : std::uint8_t { bishop, rook, queen, king, knight };

enum class Direction : std::uint8_t {
  diagonal,      ///< down to the right
  antidiagonal,  ///< up to the right
  row,
  column,
  block,            ///< for kings: two rows and two columns
  leap_left,        ///< for knights: one down and two left
  leap_right,       ///< one down and two right
  leap_down_left,   ///< two down and one left
  leap_down_right,  ///< two down and one right
};

/// Cells that hold one piece at most: the run through `cell`, from wall or edge to wall or edge, or
/// the block or leap that starts at `cell`, as far as it is on the board.
struct Line {
  Direction direction = Direction::row;
  Cell cell;

  auto operator<=>(const Line&) const = default;
};

struct Placement {
  Piece piece = Piece::bishop;
  std::vector<Cell> cells;  ///< in row order
  /// As many lines as there are cells, which between them hold every free cell. A line holds one
  /// piece at most, so no placement is larger. For queens and kings there may be no such lines,
  /// and it is then empty.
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

/// A search for the most queens or kings that was cut short, with what it had reached.
class MaximumUnsettled : public LimitReached {
 public:
  MaximumUnsettled(const LimitReached& cause, Placement reached, std::int64_t bound)
      : LimitReached(cause),
        reached_(std::make_shared<const Placement>(std::move(reached))),
        bound_(bound) {}

  /// The largest placement that was found. It has no cover, and may not be a best one.
  [[nodiscard]] const Placement& reached() const { return *reached_; }
  /// No placement has more pieces.
  [[nodiscard]] std::int64_t bound() const { return bound_; }

 private:
  std::shared_ptr<const Placement> reached_;
  std::int64_t bound_;
};

std::int64_t max_pieces(const PieceBoard& board, Piece piece, const Options& options = {});

/// The same where every cell is free, by a formula, so the sides may be of any size.
Count max_pieces_on_full_board(const Count& rows, const Count& columns, Piece piece,
                               const Options& options = {});

Placement best_placement(const PieceBoard& board, Piece piece, const Options& options = {});

ForcedCells forced_cells(const PieceBoard& board, Piece piece, const Options& options = {});

Count count_placements(const PieceBoard& board, Piece piece, Size size = Size::best(),
                       const Options& options = {});

/// The counts for 0, 1, ... max_pieces() pieces.
std::vector<Count> count_placements_by_size(const PieceBoard& board, Piece piece,
                                            const Options& options = {});

/// The same two, where placements count as one if a turn or mirror that keeps the board takes one
/// to the other.
Count count_distinct_placements(const PieceBoard& board, Piece piece, Size size = Size::best(),
                                const Options& options = {});
std::vector<Count> count_distinct_placements_by_size(const PieceBoard& board, Piece piece,
                                                     const Options& options = {});

/// Every placement of that size once, each in row order.
Cursor<std::vector<Cell>> list_placements(const PieceBoard& board, Piece piece,
                                          Size size = Size::best(), const Options& options = {});

}  // namespace setpiece

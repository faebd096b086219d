#include "pieces/rectangles.hpp"

#include "board/bit_planes.hpp"
#include "support/long_counts.hpp"

namespace setpiece::pieces {
namespace {

Word remainder_by_four(const Count& number) { return number.to_words().front() % 4; }
bool is_even(const Count& number) { return remainder_by_four(number) % 2 == 0; }
Count half_rounded_up(const Count& number, Meter& meter) { return quotient(number + 1, 2, meter); }

}  // namespace

// One for each diagonal, but one less on a square or where both sides are even.
Count most_bishops_on(const Count& side, const Count& length, Meter& /*meter*/) {
  const bool loses_one = side > 1 && (side == length || (is_even(side) && is_even(length)));
  return difference(side + length, loses_one ? 2 : 1);
}

Count most_rooks_on(const Count& side, const Count& /*length*/, Meter& /*meter*/) { return side; }

Count most_queens_on(const Count& side, const Count& length, Meter& /*meter*/) {
  return side == length && (side == 2 || side == 3) ? difference(side, 1) : side;
}

// One for each block of two rows and two columns.
Count most_kings_on(const Count& side, const Count& length, Meter& meter) {
  return multiply(half_rounded_up(side, meter), half_rounded_up(length, meter), meter);
}

// All of one colour; but on two rows, every other block of four; and on one row, all.
Count most_knights_on(const Count& side, const Count& length, Meter& meter) {
  if (side == 1) return length;
  if (side > 2) return half_rounded_up(multiply(side, length, meter), meter);
  const Word rest = remainder_by_four(length);
  return length + (rest == 3 ? 1 : rest);
}

std::optional<ForcedCells> forced_full_rooks(const PieceBoard& board, Meter& /*meter*/) {
  if (!BitPlanes::is_full(board) || std::max(board.rows(), board.columns()) == 1)
    return std::nullopt;
  return ForcedCells();
}

// Each pair of columns holds as many kings as a single column could. With an odd number of rows,
// that is on the first row and every other. With an even number, they can shift down by one.
std::optional<ForcedCells> forced_full_kings(const PieceBoard& board, Meter& meter) {
  if (!BitPlanes::is_full(board)) return std::nullopt;
  const bool rows_are_fixed = board.rows() % 2 == 1;
  const bool columns_are_fixed = board.columns() % 2 == 1;
  ForcedCells forced;
  if (!rows_are_fixed && !columns_are_fixed) return forced;
  meter.require(2.0 * sizeof(Cell) * board.rows() * board.columns(), "finding the forced cells");
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      if ((rows_are_fixed && row % 2 == 1) || (columns_are_fixed && column % 2 == 1)) {
        forced.never.push_back({row, column});
      } else if (rows_are_fixed && columns_are_fixed) {
        forced.always.push_back({row, column});
      }
      meter.work(1);
    }
  }
  return forced;
}

}  // namespace setpiece::pieces

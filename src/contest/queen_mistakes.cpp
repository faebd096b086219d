#include <array>
#include <cstdlib>

#include "contest/mistakes.hpp"
#include "support/bits.hpp"

namespace setpiece::contest {
namespace {

// A queen for each row, on a board of up to 32 columns, with a slip in the search.
class SlippedQueens {
 public:
  struct Slip {
    bool has_absolute_diagonals = false;
    unsigned never_cleared = 0;  ///< a bit for columns, one for r + c, and one for r - c
  };

  SlippedQueens(const PieceBoard& board, Slip slip) : free_(board.rows()), slip_(slip) {
    for (int row = 0; row < board.rows(); ++row) {
      for (int column = 0; column < board.columns(); ++column)
        free_[row] |= board.at({row, column}) == Square::free ? bit(column) : 0;
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): 32 deep
  std::uint64_t count_from(int row) {
    if (row == std::ssize(free_)) return 1;
    std::uint64_t count = 0;
    for (Word open = free_[row] & ~taken_[0] & ~(taken_[1] >> row); open != 0;) {
      const int column = pop_lowest(open);
      const int diagonal =
          slip_.has_absolute_diagonals ? std::abs(row - column) : row - column + 31;
      const std::array lines = {bit(column), bit(row + column), bit(diagonal)};
      if (((taken_[0] & lines[0]) | (taken_[1] & lines[1]) | (taken_[2] & lines[2])) != 0) continue;
      for (std::size_t kind = 0; kind < lines.size(); ++kind) taken_[kind] |= lines[kind];
      count += count_from(row + 1);
      for (std::size_t kind = 0; kind < lines.size(); ++kind) {
        if ((slip_.never_cleared >> kind & 1U) == 0) taken_[kind] ^= lines[kind];
      }
    }
    return count;
  }

 private:
  std::vector<Word> free_;
  Slip slip_;
  std::array<Word, 3> taken_ = {};
};

}  // namespace

std::vector<Mistake> queen_mistakes() {
  const auto with = [](SlippedQueens::Slip slip) {
    return [=](const Case& input) -> std::uint64_t {
      constexpr int most_side = 14;  // past every judge's limit, the search would take too long
      const PieceBoard board = input.piece_board();
      return board.rows() > most_side ? 0 : SlippedQueens(board, slip).count_from(0);
    };
  };
  std::vector<Mistake> mistakes = {
      {"absolute-diagonal", absolute_diagonal, with({.has_absolute_diagonals = true})}};
  for (unsigned kinds = 1; kinds < 8; ++kinds) {
    mistakes.push_back(
        {"missing-undo",
         "a missing undo: a queen's column or diagonal stays marked when the search goes back",
         with({.never_cleared = kinds})});
  }
  return mistakes;
}

}  // namespace setpiece::contest

// Shortcuts for full and thin boards, against the general methods.
#include <gtest/gtest.h>

#include "boards.hpp"

namespace setpiece::testing {
namespace {

// A row of holes below changes no answer, and turns the shortcuts for full boards off.
PieceBoard with_margin(int rows, int columns) {
  PieceBoard board(rows + 1, columns);
  for (int column = 0; column < columns; ++column) board.set({rows, column}, Square::hole);
  return board;
}

TEST(FullBoards, FormulasGiveTheMaximumAndTheForcedCells) {
  for (const Piece piece : {Piece::bishop, Piece::rook, Piece::queen, Piece::king, Piece::knight}) {
    for (int rows = 1; rows <= 9; ++rows) {
      for (int columns = 1; columns <= 9; ++columns) {
        const PieceBoard board = with_margin(rows, columns);
        ASSERT_EQ(max_pieces_on_full_board(rows, columns, piece), max_pieces(board, piece));
        const ForcedCells quick = forced_cells({rows, columns}, piece);
        const ForcedCells general = forced_cells(board, piece);
        ASSERT_EQ(quick.always, general.always) << rows << 'x' << columns;
        ASSERT_EQ(quick.never, general.never) << rows << 'x' << columns;
      }
    }
  }
}

TEST(FullBoards, LargeOnesNeedNoSearch) {
  const Count side = Count(UINT64_MAX) * 10;
  EXPECT_EQ(max_pieces_on_full_board(side + 1, side + 1, Piece::bishop), side * 2);
  EXPECT_TRUE(forced_cells({150, 150}, Piece::queen).never.empty());
  EXPECT_EQ(forced_cells({301, 300}, Piece::king).never.size(), 150 * 300);
  // Of the n^2 pairs across the two rows, n share a column and 2 (n - 1) a diagonal.
  EXPECT_EQ(count_placements_by_size({2, 10'000}, Piece::queen),
            (std::vector<Count>{1, 20'000, 9'999 * 9'998}));
}

TEST(FullBoards, QueensOnAStripAreCountedAsTheTextbookCountsThem) {
  Random random(247);
  for (int trial = 0; trial < 30; ++trial) {
    const int width = 1 + random.below(5);
    const int length = 20 + random.below(6);
    const PieceBoard board = trial % 2 == 0 ? random_squares(random, width, length, 50, 0)
                                            : random_squares(random, length, width, 50, 0);
    const std::vector<Count> counts =
        count_placements_by_size(board, Piece::queen, {.method = Method::plain});
    ASSERT_EQ(count_placements_by_size(board, Piece::queen), counts);
    ASSERT_EQ(count_placements(board, Piece::queen), counts.back());
  }
}

}  // namespace
}  // namespace setpiece::testing

#include <gtest/gtest.h>

#include <utility>

#include "boards.hpp"

// Every strategy gives the same answers, so only the work shows that one has got worse.
namespace setpiece::testing {
namespace {

class Nodes : public ::testing::Test {
 protected:
  static std::vector<DominoBoard> domino_boards(int count, int order, bool crowded = false) {
    Random random(1);
    std::vector<DominoBoard> boards;
    boards.reserve(count);
    for (; count > 0; --count) boards.push_back(planted(random, order, order + 1, 0, crowded));
    return boards;
  }

  static PieceBoard piece_board(int side, int free_percent, int wall_percent = 0) {
    Random random(1);
    return random_squares(random, side, side, free_percent, wall_percent);
  }

  Options counted(Method method = Method::automatic) {
    return {.method = method, .stats = &stats_};
  }

  std::string total_layouts(const std::vector<DominoBoard>& boards,
                            Method method = Method::automatic) {
    Count total;
    for (const DominoBoard& board : boards) total += count_layouts(board, counted(method));
    return total.to_string();
  }

  /// The nodes since the last call.
  std::uint64_t take_nodes() { return std::exchange(stats_.nodes, 0); }

  /// Leaves room for floating-point weights, which round differently on other processors.
  ::testing::AssertionResult took_about(std::uint64_t pinned) {
    const std::uint64_t nodes = take_nodes();
    if (nodes > pinned + pinned / 20) {
      return ::testing::AssertionFailure() << nodes << " nodes is worse than " << pinned;
    }
    if (nodes < pinned - pinned / 10) {
      return ::testing::AssertionFailure()
             << nodes << " nodes is better than " << pinned << ": if the gain is real, pin it";
    }
    return ::testing::AssertionSuccess();
  }

 private:
  Stats stats_;
};

TEST_F(Nodes, TextbookSearchesMakeJustTheDocumentedNodes) {
  EXPECT_EQ(max_pieces({6, 6}, Piece::bishop, counted(Method::plain)), 10);
  EXPECT_EQ(take_nodes(), 167'281U);
  EXPECT_EQ(max_pieces({6, 6}, Piece::bishop, counted(Method::backtrack)), 10);
  EXPECT_EQ(take_nodes(), 818U);
  EXPECT_EQ(max_pieces({4, 4}, Piece::rook, counted(Method::plain)), 4);
  EXPECT_EQ(take_nodes(), 209U);
  EXPECT_EQ(total_layouts(domino_boards(10, 6), Method::backtrack), "274");
  EXPECT_EQ(take_nodes(), 22'668U);
}

TEST_F(Nodes, SmallBoardKernel) {
  const std::vector<DominoBoard> boards = domino_boards(200, 6);
  EXPECT_EQ(total_layouts(boards), "10852");
  EXPECT_TRUE(took_about(4364));
  for (const DominoBoard& board : boards) drain(list_layouts(board, counted()));
  EXPECT_TRUE(took_about(23'962));
}

// Without AVX2 the kernel takes these one by one, in as many nodes.
TEST_F(Nodes, LockstepBatch) {
  Count total;
  for (const Count& count : count_layouts_of_each(domino_boards(200, 6), counted())) total += count;
  EXPECT_EQ(total, 10'852);
  EXPECT_TRUE(took_about(4364));
}

TEST_F(Nodes, CoverEngineOnPlantedBoards) {
  EXPECT_EQ(total_layouts(domino_boards(20, 12)), "17956");
  EXPECT_TRUE(took_about(2242));
  EXPECT_EQ(total_layouts(domino_boards(10, 25)), "17424256");
  EXPECT_TRUE(took_about(4577));

  const std::vector<DominoBoard> large = domino_boards(4, 60);
  EXPECT_EQ(total_layouts(large), "60259565568");
  EXPECT_TRUE(took_about(797));
  for (const DominoBoard& board : large) EXPECT_TRUE(find_layout(board, counted()));
  EXPECT_TRUE(took_about(549));
}

TEST_F(Nodes, CoverEngineOnCrowdedBoards) {
  const std::vector<DominoBoard> boards = domino_boards(4, 16, true);
  EXPECT_EQ(total_layouts(boards), "629533903594995372160");
  EXPECT_TRUE(took_about(7667));
  for (const DominoBoard& board : boards) EXPECT_EQ(count_layouts_up_to(board, 2, counted()), 2U);
  EXPECT_TRUE(took_about(359));
}

TEST_F(Nodes, DenseMatching) {
  EXPECT_EQ(max_pieces(piece_board(500, 2), Piece::bishop, counted()), 820);
  EXPECT_TRUE(took_about(2663));
  EXPECT_EQ(max_pieces(piece_board(500, 50), Piece::bishop, counted()), 991);
  EXPECT_TRUE(took_about(2951));
}

TEST_F(Nodes, SparseMatching) {
  const PieceBoard walled = piece_board(200, 70, 10);
  EXPECT_EQ(max_pieces(walled, Piece::bishop, counted()), 3604);
  EXPECT_TRUE(took_about(8274));
  EXPECT_EQ(max_pieces(walled, Piece::rook, counted()), 3343);
  EXPECT_TRUE(took_about(8450));
}

// Most of these rooks have no other place, which one search for each would be slow to find.
TEST_F(Nodes, PlacementListing) {
  PieceBoard leaps(100, 100);
  for (Cell cell; cell.row < 100; ++cell.row) {
    for (cell.column = 0; cell.column < 100; ++cell.column) {
      if ((cell.column + 2 * cell.row) % 5 == 0) leaps.set(cell, Square::wall);
    }
  }
  Cursor<std::vector<Cell>> placements =
      list_placements(leaps, Piece::rook, Size::best(), counted());
  const auto first = placements.next();
  take_nodes();
  EXPECT_NE(placements.next(), first);
  EXPECT_TRUE(took_about(254));
}

// Without cuts these take many times the nodes. CP-SAT agrees on both maxima.
TEST_F(Nodes, LargestPacking) {
  EXPECT_EQ(max_pieces(piece_board(20, 85, 15), Piece::queen, counted()), 49);
  EXPECT_TRUE(took_about(25));
  EXPECT_EQ(max_pieces(piece_board(44, 80), Piece::king, counted()), 463);
  EXPECT_TRUE(took_about(4));
}

TEST_F(Nodes, PlacementCounting) {
  EXPECT_EQ(count_placements(piece_board(16, 60), Piece::bishop, Size::best(), counted()),
            1'472'640);
  EXPECT_TRUE(took_about(442));
  EXPECT_EQ(count_placements(piece_board(14, 60), Piece::bishop, Size::any(), counted()),
            93'301'861'729'696);
  EXPECT_TRUE(took_about(14'668));
  EXPECT_EQ(count_placements(piece_board(12, 70, 15), Piece::rook, Size::exactly(8), counted()),
            3'174'753'047);
  EXPECT_TRUE(took_about(36'153));

  // Nearly all of its lines are alike, and are counted as one class.
  PieceBoard one_hole(30, 30);
  one_hole.set({3, 4}, Square::hole);
  EXPECT_EQ(count_placements(one_hole, Piece::rook, Size::exactly(5), counted()),
            2'423'416'564'296);
  EXPECT_TRUE(took_about(225));
}

}  // namespace
}  // namespace setpiece::testing

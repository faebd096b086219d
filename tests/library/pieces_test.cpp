#include <gtest/gtest.h>

#include <map>
#include <numeric>

#include "boards.hpp"
#include "matching/counting/few_edges.hpp"
#include "matching/enumeration.hpp"
#include "matching/push_relabel.hpp"
#include "pieces/two_lines/board_graph.hpp"

namespace setpiece::testing {
namespace {

constexpr std::array both_pieces = {Piece::bishop, Piece::rook};
constexpr std::array all_pieces = {Piece::bishop, Piece::rook, Piece::queen, Piece::king,
                                   Piece::knight};

template <class SquareAt>
PieceBoard shaped(int rows, int columns, SquareAt square_at) {
  PieceBoard board(rows, columns);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column)
      board.set({row, column}, square_at(row, column));
  }
  return board;
}

void expect_proved(const PieceBoard& board) {
  for (const Piece piece : both_pieces) {
    const Placement best = best_placement(board, piece);
    ASSERT_EQ(find_fault(board, best), std::nullopt) << board.rows() << 'x' << board.columns();
    ASSERT_TRUE(std::ranges::is_sorted(best.cells));
    ASSERT_EQ(max_pieces(board, piece), std::ssize(best.cells));
  }
}

void expect_each_count(const PieceBoard& board, Piece piece, const std::vector<Count>& counts) {
  ASSERT_EQ(count_placements(board, piece), counts.back());
  ASSERT_EQ(count_placements(board, piece, Size::any()), std::reduce(counts.begin(), counts.end()));
  for (std::size_t size = 0; size <= counts.size(); ++size) {
    ASSERT_EQ(count_placements(board, piece, Size::exactly(size)),
              size < counts.size() ? counts[size] : 0);
  }
}

TEST(Pieces, MaxAndCountsAgreeWithBothTextbookSearches) {
  Random random(21);
  for (int trial = 0; trial < 1000; ++trial) {
    const Piece piece = all_pieces[trial % 5];
    const PieceBoard board = random_squares(random, 5);
    const std::vector<Count> counts = count_placements_by_size(board, piece, plain_search);
    ASSERT_EQ(count_placements_by_size(board, piece, split_search), counts);
    ASSERT_EQ(count_placements_by_size(board, piece), counts);
    for (const Options& options : {Options(), plain_search, split_search}) {
      ASSERT_EQ(max_pieces(board, piece, options), std::ssize(counts) - 1);
      const Placement best = best_placement(board, piece, options);
      const bool may_lack_cover = piece == Piece::queen || piece == Piece::king;
      ASSERT_EQ(may_lack_cover && best.cover.empty() ? find_illegal_piece(board, piece, best.cells)
                                                     : find_fault(board, best),
                std::nullopt);
    }
    ASSERT_NO_FATAL_FAILURE(expect_each_count(board, piece, counts));
  }
}

TEST(Pieces, ListsAndForcedCellsAgreeWithTheTextbook) {
  Random random(22);
  for (int trial = 0; trial < 750; ++trial) {
    const PieceBoard board = random_squares(random, trial % 3 == 0 ? 4 : 5);
    const Piece piece = all_pieces[trial % 5];
    const Size size = trial % 3 == 0 ? Size::any() : Size::exactly(random.below(6));
    ASSERT_EQ(sorted(drain(list_placements(board, piece, size))),
              sorted(drain(list_placements(board, piece, size, plain_search))));
    const auto best = sorted(drain(list_placements(board, piece, Size::best(), plain_search)));
    ASSERT_EQ(sorted(drain(list_placements(board, piece))), best);

    std::map<Cell, std::size_t> times;
    for (const auto& cells : drain(list_placements(board, piece, Size::exactly(1), plain_search))) {
      times[cells.front()] = 0;
    }
    for (const auto& cells : best) {
      for (const Cell cell : cells) ++times[cell];
    }
    ForcedCells expected;
    for (const auto& [cell, count] : times) {
      if (count == best.size()) expected.always.push_back(cell);
      if (count == 0) expected.never.push_back(cell);
    }
    const ForcedCells forced = forced_cells(board, piece);
    ASSERT_EQ(forced.always, expected.always);
    ASSERT_EQ(forced.never, expected.never);
  }
}

TEST(Pieces, EveryAnswerOnLargerBoardsIsProvedByItsVertexCover) {
  Random random(23);
  for (int trial = 0; trial < 120; ++trial) {
    const int rows = 1 + random.below(200);
    const int columns = 1 + random.below(200);
    const int free_percent = std::array{1, 2, 4, 50, 100}[trial % 5];
    expect_proved(
        random_squares(random, rows, columns, free_percent, trial % 3 == 0 ? 1 + trial % 20 : 0));
  }
}

TEST(Pieces, BoardsShapedToHurtAreProvedToo) {
  Random random(24);
  const auto free_if = [](bool is_free) { return is_free ? Square::free : Square::hole; };
  expect_proved(shaped(300, 300, [&](int row, int column) { return free_if(column <= row); }));
  expect_proved(shaped(300, 300, [&](int row, int column) { return free_if(column >= row); }));
  expect_proved(
      shaped(300, 300, [&](int row, int column) { return free_if((column - row) / 2 == 0); }));
  expect_proved(shaped(
      300, 300, [&](int, int column) { return free_if(random.chance(column < 150 ? 90 : 1)); }));
  expect_proved(shaped(200, 200, [](int row, int column) {
    return row % 3 == 2 && column != (row % 2) * 199 ? Square::wall : Square::free;
  }));
  expect_proved(random_squares(random, 1, 20'000, 80, 5));
  expect_proved(random_squares(random, 20'000, 1, 80, 0));
  expect_proved(random_squares(random, 3, 9'000, 80, 0));
  expect_proved(PieceBoard(70, 70, Square::wall));
}

TEST(Pieces, CountsSurviveTurningAndMirroring) {
  Random random(25);
  for (int trial = 0; trial < 60; ++trial) {
    const PieceBoard board = random_squares(random, 11);
    const Piece piece = both_pieces[trial % 2];
    const std::vector<Count> counts = count_placements_by_size(board, piece);
    const auto turned = [&](int row, int column) {
      return board.at({board.rows() - 1 - column, row});
    };
    const auto mirrored = [&](int row, int column) {
      return board.at({row, board.columns() - 1 - column});
    };
    ASSERT_EQ(count_placements_by_size(shaped(board.columns(), board.rows(), turned), piece),
              counts);
    ASSERT_EQ(count_placements_by_size(shaped(board.rows(), board.columns(), mirrored), piece),
              counts);
    ASSERT_EQ(count_placements(board, piece), counts.back());
  }
}

TEST(Pieces, FullBoardsMatchClosedForms) {
  Count power_of_two = 1;
  for (int side = 1; side <= 70; ++side) power_of_two *= 2;
  EXPECT_EQ(count_placements(PieceBoard(70, 70), Piece::bishop), power_of_two);
  Count arrangements = 1;
  for (std::uint64_t columns = 60; columns > 20; --columns) arrangements *= columns;
  EXPECT_EQ(count_placements(PieceBoard(40, 60), Piece::rook), arrangements);
  EXPECT_EQ(count_placements(PieceBoard(10, 10), Piece::bishop, Size::any()), 74'500'064'809);
}

TEST(Pieces, TheRecurrenceAgreesWithTheSweeps) {
  for (int side = 1; side <= 12; ++side) {
    for (const Piece piece : both_pieces) {
      const int columns = piece == Piece::rook ? 7 : side;
      const auto margin = [&](int row, int /*column*/) {
        return row < side ? Square::free : Square::hole;
      };
      const PieceBoard full(side, columns);
      const std::vector<Count> counts =
          count_placements_by_size(shaped(side + 1, columns, margin), piece);
      ASSERT_EQ(count_placements_by_size(full, piece), counts);
      ASSERT_NO_FATAL_FAILURE(expect_each_count(full, piece, counts));
    }
  }
  EXPECT_EQ(count_placements({20'000, 20'000}, Piece::bishop, Size::exactly(1)), 400'000'000);
}

TEST(Pieces, AFewPiecesAreCountedOnABoardTooWideToSweep) {
  Random random(27);
  const PieceBoard board = random_squares(random, 45, 45, 20, 0);
  const std::size_t pairs = drain(list_placements(board, Piece::rook, Size::exactly(2))).size();
  EXPECT_EQ(count_placements(board, Piece::rook, Size::exactly(2)), pairs);
}

TEST(Pieces, TheFormulaForAFewPiecesAgreesWithTheSweeps) {
  Random random(28);
  for (int trial = 0; trial < 200; ++trial) {
    const PieceBoard board = random_squares(random, 12);
    const Piece piece = both_pieces[trial % 2];
    const std::vector<Count> counts = count_placements_by_size(board, piece);
    for (std::size_t size = 0; size <= matching::few_edges + 1; ++size) {
      ASSERT_EQ(count_placements(board, piece, Size::exactly(size)),
                size < counts.size() ? counts[size] : 0);
    }
  }
  // Past 64 bits, beside the full board's own formula.
  const auto margin = [](int row, int /*column*/) { return row < 5 ? Square::free : Square::hole; };
  const Count rooks = count_placements(shaped(6, 60'000, margin), Piece::rook, Size::exactly(4));
  EXPECT_EQ(rooks, count_placements({5, 60'000}, Piece::rook, Size::exactly(4)));
  EXPECT_GT(rooks, Count(UINT64_MAX));
}

TEST(Pieces, SkippingAheadLeavesAListAsItWas) {
  Random random(29);
  const Options options;
  Meter meter(options);
  for (int trial = 0; trial < 300; ++trial) {
    const PieceBoard board = random_squares(random, 8);
    const auto graph = std::make_shared<const matching::Graph>(
        board_graph(pieces::Lattice(board, both_pieces[trial % 2], meter), {}, meter).graph);
    const matching::Matching maximum = match_sparse(*graph, meter);
    const std::int64_t size = std::max<std::int64_t>(0, maximum.size() - trial % 3);
    matching::Matchings searching(graph, maximum, size, INFINITY);
    matching::Matchings skipping(graph, maximum, size, 0);
    for (int result = 0; result < 200; ++result) {
      const auto expected = searching.next(meter);
      const auto found = skipping.next(meter);
      ASSERT_EQ(found.has_value(), expected.has_value());
      if (!found) break;
      ASSERT_TRUE(
          std::ranges::equal(*found, *expected, [](matching::Edge one, matching::Edge other) {
            return one.left == other.left && one.right == other.right;
          }));
    }
  }
}

TEST(Pieces, SplittingByColourSavesNodes) {
  Stats plain;
  Stats split;
  max_pieces(PieceBoard(4, 4), Piece::bishop, {.method = Method::plain, .stats = &plain});
  max_pieces(PieceBoard(4, 4), Piece::bishop, {.method = Method::backtrack, .stats = &split});
  // Each colour has 27 placements, the empty one included.
  EXPECT_EQ(plain.nodes, 27U * 27);
  EXPECT_EQ(split.nodes, 2U * 27);
}

TEST(Pieces, ACopiedLatticeOutlivesItsOriginal) {
  Random random(31);
  const PieceBoard board = random_squares(random, 70, 90, 60, 10);
  const Options options;
  Meter meter(options);
  auto original = std::make_unique<pieces::Lattice>(board, Piece::bishop, meter);
  const auto expected = board_graph(*original, std::nullopt, meter).graph.neighbours;
  const pieces::Lattice copy = *original;
  EXPECT_NE(copy.free(), original->free());
  EXPECT_NE(copy.walls(), original->walls());
  original.reset();
  EXPECT_EQ(board_graph(copy, std::nullopt, meter).graph.neighbours, expected);
}

}  // namespace
}  // namespace setpiece::testing

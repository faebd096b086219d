#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>

#include "boards.hpp"
#include "dominoes/bitboard.hpp"
#include "dominoes/lockstep.hpp"
#include "support/vectors.hpp"
#include "targets.hpp"

namespace setpiece::testing {
namespace {

TEST(Dominoes, CountsSolvesAndListsAsTheTextbookDoes) {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const DominoBoard board = any_domino_board(random, 7);
    SCOPED_TRACE(write_board(board, BoardFormat::json));
    const Count count = count_layouts(board, split_search);
    ASSERT_EQ(count_layouts(board), count);
    ASSERT_EQ(count_layouts_up_to(board, 3), std::min<Count>(count, 3));
    const std::optional<Layout> layout = find_layout(board);
    ASSERT_EQ(layout.has_value(), count != 0);
    if (layout) ASSERT_EQ(find_fault(board, *layout), std::nullopt);
    if (count > 2000) continue;
    ASSERT_EQ(sorted(drain(list_layouts(board))), sorted(drain(list_layouts(board, split_search))));
  }
}

TEST(Dominoes, VectorAndPlainTablesAgreeOnEveryPlace) {
  Random random(9);
  for (int trial = 0; trial < 500; ++trial) {
    const DominoBoard board = any_domino_board(random, 6);
    if (!dominoes::fits_bitboard(board)) continue;
    SCOPED_TRACE(write_board(board, BoardFormat::json));
    dominoes::BitboardTables fast;
    dominoes::BitboardTables plain;
    fill_tables(fast, board, targets_here()[random.below(targets_here().size())]);
    fill_tables_plainly(plain, board);
    ASSERT_EQ(fast.start.uncovered, plain.start.uncovered);
    ASSERT_TRUE(std::equal(fast.across_of.begin(), &fast.across_of[28], plain.across_of.begin()));
    ASSERT_TRUE(std::equal(fast.down_of.begin(), &fast.down_of[28], plain.down_of.begin()));
    for (Word places = plain.start.live.across; places != 0; places &= places - 1) {
      ASSERT_EQ(fast.first_domino_across(places), plain.first_domino_across(places));
    }
    for (Word places = plain.start.live.down; places != 0; places &= places - 1) {
      ASSERT_EQ(fast.first_domino_down(places), plain.first_domino_down(places));
    }
  }
}

TEST(Dominoes, BoardsOfAllShapesCountTogetherAsTheTextbookCountsEach) {
  Random random(10);
  std::vector<DominoBoard> boards;
  boards.reserve(1500);
  for (int trial = 0; trial < 1500; ++trial) {
    boards.push_back(trial % 100 == 0 ? planted(random, 6, trial % 200 == 0 ? 64 : 1)
                                      : any_domino_board(random, trial % 50 == 1 ? 7 : 6));
  }
  const std::vector<Count> expected = count_layouts_of_each(boards, split_search);
  for (const std::size_t size : {0, 1, 9, 33, 1500}) {
    const std::vector<Count> counts = count_layouts_of_each(std::span(boards).first(size));
    ASSERT_EQ(counts.size(), size);
    for (std::size_t at = 0; at < size; ++at) {
      ASSERT_EQ(counts[at], expected[at]) << write_board(boards[at], BoardFormat::json);
    }
  }
}

TEST(Dominoes, BoardsTooRichToCountTogetherKeepTheirCounts) {
  Random random(11);
  // A climb toward many layouts passes through every size of search.
  std::vector<DominoBoard> boards = {planted(random, 6, 7, 0, true)};
  std::vector<Count> expected = {count_layouts(boards.back())};
  for (int trial = 0; trial < 40'000; ++trial) {
    const DominoBoard board = with_two_exchanged(random, boards.back());
    const Count count = count_layouts(board);
    if (count < expected.back()) continue;
    boards.push_back(board);
    expected.push_back(count);
  }
  ASSERT_GT(expected.back(), 20'000);
  std::vector<const DominoBoard*> addresses;
  addresses.reserve(boards.size());
  for (const DominoBoard& board : boards) addresses.push_back(&board);
  const Options options;
  Meter meter(options);
  for (const Target target : targets_here()) {
    const auto [layouts, counted_singly] = dominoes::count_in_lockstep(addresses, meter, target);
    EXPECT_EQ(std::vector<Count>(layouts.begin(), layouts.end()), expected);
    EXPECT_GT(counted_singly, 0U);
    if (target != Target::plain) EXPECT_LT(counted_singly, boards.size());
  }
}

TEST(Dominoes, CountSurvivesTurningMirroringAndRelabelling) {
  Random random(2);
  for (int trial = 0; trial < 120; ++trial) {
    const DominoBoard board = any_domino_board(random, trial % 3 == 0 ? 16 : 6);
    std::vector<int> labels(board.order() + 1);
    for (int rank = 0; rank <= board.order(); ++rank) labels[rank] = 1 + rank * (1 + trial % 2);
    random.shuffle(labels);
    std::vector<int> turned;
    std::vector<int> mirrored;
    for (int column = 0; column < board.columns(); ++column) {
      for (int row = board.rows(); row-- > 0;) turned.push_back(board.at({row, column}));
    }
    for (int row = 0; row < board.rows(); ++row) {
      for (int column = board.columns(); column-- > 0;) {
        const int pip = board.at({row, column});
        mirrored.push_back(pip == DominoBoard::hole ? pip : labels[pip]);
      }
    }
    const Count count = count_layouts(board);
    ASSERT_EQ(count_layouts({board.columns(), board.rows(), turned}), count);
    ASSERT_EQ(count_layouts({board.rows(), board.columns(), mirrored}), count);
  }
}

TEST(Dominoes, KernelTakesARowOrColumnOfSixtyFour) {
  Random random(3);
  const DominoBoard row = planted(random, 6, 64);
  const std::vector<int> pips(row.ranks().begin(), row.ranks().end());
  ASSERT_EQ(pips.size(), 64U);
  EXPECT_EQ(count_layouts(row), 1);
  EXPECT_EQ(count_layouts({64, 1, pips}), 1);
}

TEST(Dominoes, LargeBoardsOfEveryShapeFinishWithARightLayout) {
  Random random(4);
  for (const auto& [order, columns, spare_rows] :
       {std::array{60, 61, 0}, {60, 61, 3}, {60, 2, 0}, {70, 9, 0}, {40, 1, 0}}) {
    const DominoBoard board = planted(random, order, columns, spare_rows);
    EXPECT_GT(count_layouts(board), 0);
    EXPECT_EQ(find_fault(board, find_layout(board).value_or(Layout())), std::nullopt);
    EXPECT_EQ(find_fault(board, list_layouts(board).next().value_or(Layout())), std::nullopt);
    const DominoBoard spoilt = with_two_exchanged(random, board);
    EXPECT_EQ(count_layouts(spoilt) != 0, find_layout(spoilt).has_value());
  }
}

TEST(Dominoes, ACopiedCursorGoesOnByItself) {
  Random random(5);
  for (const Options& options : {Options(), split_search}) {
    for (const int order : {5, 7}) {
      Cursor<Layout> cursor = list_layouts(planted(random, order, order + 1, 0, true), options);
      ASSERT_TRUE(cursor.next());
      Cursor<Layout> copy = cursor;
      const std::vector<std::optional<Layout>> ahead = {cursor.next(), cursor.next()};
      ASSERT_TRUE(ahead[1]);
      EXPECT_EQ(copy.next(), ahead[0]);
      EXPECT_EQ(copy.next(), ahead[1]);
    }
  }
}

TEST(Dominoes, ACursorIsAnInputRange) {
  static_assert(std::ranges::input_range<Cursor<Layout>>);
  Random random(5);
  const DominoBoard board = planted(random, 5, 6, 0, true);
  const std::vector<Layout> all = drain(list_layouts(board));
  ASSERT_GT(all.size(), 2U);

  std::vector<Layout> seen;
  for (Layout& layout : list_layouts(board)) seen.push_back(std::move(layout));
  EXPECT_EQ(seen, all);

  Cursor<Layout> cursor = list_layouts(board);
  EXPECT_EQ(*std::ranges::find(cursor, all[1]), all[1]);
  seen = {all[0], all[1]};
  std::ranges::copy(cursor, std::back_inserter(seen));
  EXPECT_EQ(seen, all);
  EXPECT_TRUE(cursor.begin() == cursor.end());
}

TEST(Dominoes, ACursorFeedsItsStatsOnlyWhileTheyExist) {
  Random random(5);
  std::optional<Stats> stats = Stats();
  Cursor<Layout> cursor = list_layouts(planted(random, 5, 6, 0, true), {.stats = &*stats});
  ASSERT_TRUE(cursor.next());
  EXPECT_GT(stats->nodes, 0U);
  stats.emplace();  // another, at the same address
  ASSERT_TRUE(cursor.next());
  EXPECT_EQ(stats->nodes, 0U);
}

TEST(Dominoes, LimitsThrowAndGiveNoAnswer) {
  Random random(6);
  const DominoBoard board = planted(random, 100, 101);
  const auto limit_of = [&](const Options& options) -> std::optional<Limit> {
    try {
      count_layouts(board, options);
    } catch (const LimitReached& reached) {
      return reached.limit();
    }
    return std::nullopt;
  };
  EXPECT_EQ(limit_of({.limits = {.time = std::chrono::nanoseconds(1)}}), Limit::time);
  EXPECT_EQ(limit_of({.limits = {.memory = 1000}}), Limit::memory);
  EXPECT_EQ(limit_of({.poll = [](const Progress&) { return false; }}), Limit::cancelled);

  Cursor<Layout> cursor = list_layouts(board, {.limits = {.memory = 1000}});
  EXPECT_THROW(cursor.next(), LimitReached);
  EXPECT_THROW(cursor.next(), LimitReached);
}

TEST(Dominoes, ImbalanceNamesThePips) {
  EXPECT_EQ(describe_imbalance({2, 3, {1, 1, 2, 2, 2, 1}}), std::nullopt);
  EXPECT_EQ(
      describe_imbalance({2, 3, {1, 1, 2, 2, 2, 2}}),
      "a double-1 set has each pip 3 times, but pip 1 appears 2 times, pip 2 appears 4 times");
}

TEST(Count, CarriesPastSixtyFourBits) {
  EXPECT_EQ((Count(UINT64_MAX) + 1).to_string(), "18446744073709551616");
  Count factorial = 1;
  for (std::uint64_t factor = 2; factor <= 40; ++factor) factorial *= factor;
  EXPECT_EQ(factorial.to_string(), "815915283247897734345611269596115894272000000000");
  EXPECT_LT(Count(UINT64_MAX), factorial);
  EXPECT_LT(factorial, factorial + 1);
  EXPECT_EQ(factorial * 0, 0);
  EXPECT_EQ(factorial.to_uint64(), std::nullopt);
}

}  // namespace
}  // namespace setpiece::testing

#include "system/threads.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "../engine/problems.hpp"
#include "cover/strategy/solver.hpp"

namespace setpiece::testing {
namespace {

TEST(Threads, LoopsWithinLoopsRunEachTaskOnce) {
  const ParallelFor parallel_for = cli::parallel_for_on(4);
  std::vector<int> runs(std::size_t{40} * 50);
  for (int round = 0; round < 20; ++round) {
    parallel_for(40, [&](std::size_t outer) {
      parallel_for(50, [&](std::size_t inner) { ++runs[50 * outer + inner]; });
    });
  }
  EXPECT_EQ(runs, std::vector<int>(runs.size(), 20));
}

TEST(Threads, EpiloguesRunInOrderUntilOneThrows) {
  for (const int last : {5000, 1234}) {
    std::vector<int> seen;
    int taken = 0;
    const auto next = [&]() -> cli::Work {
      if (taken == 5000) return {};
      return [&, index = taken++]() -> cli::Epilogue {
        return
            [&, index] { index == last ? throw std::range_error("stop") : seen.push_back(index); };
      };
    };
    if (last == 5000) {
      cli::run_in_order(4, next);
    } else {
      EXPECT_THROW(cli::run_in_order(4, next), std::range_error);
      EXPECT_LT(taken, last + 100);
    }
    std::vector<int> expected(last);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(seen, expected);
  }
}

// Each board is just large enough for its engine to ask for threads.
TEST(Threads, EachEngineGivesTheSameAnswerOnSeveral) {
  std::atomic<int> loops = 0;
  Options threaded;
  threaded.parallel_for = [&, pool = cli::parallel_for_on(3)](std::size_t count, const auto& task) {
    ++loops;
    pool(count, task);
  };
  Random random(41);
  const PieceBoard walled = random_squares(random, 400, 400, 80, 10);
  EXPECT_EQ(best_placement(walled, Piece::bishop, threaded).cells,
            best_placement(walled, Piece::bishop).cells);
  EXPECT_GT(loops.exchange(0), 0);

  const PieceBoard holed = random_squares(random, 24, 24, 70, 0);
  EXPECT_EQ(count_placements_by_size(holed, Piece::bishop, threaded),
            count_placements_by_size(holed, Piece::bishop));
  EXPECT_GT(loops.exchange(0), 0);

  const DominoBoard pips = planted(random, 290, 291);
  EXPECT_EQ(find_layout(pips, threaded), find_layout(pips));
  EXPECT_GT(loops.exchange(0), 0);
}

TEST(Threads, OneHardCountIsSharedWhicheverTechniqueTakesIt) {
  std::atomic<int> loops = 0;
  Options threaded;
  threaded.parallel_for = [&, pool = cli::parallel_for_on(3)](std::size_t count, const auto& task) {
    ++loops;
    pool(count, task);
  };
  Meter meter(threaded);
  const cover::Techniques search_alone = {
      .sweep = false, .learning = false, .branching = false, .symmetry = false};
  EXPECT_EQ(count_solutions(cover::testing::queens(12), std::nullopt, meter, search_alone), 14'200);
  EXPECT_GT(loops.exchange(0), 0);

  const cover::Techniques sweep_alone = {.search = false, .learning = false, .branching = false};
  EXPECT_EQ(count_solutions(cover::testing::queens(12), std::nullopt, meter, sweep_alone), 14'200);
  EXPECT_GT(loops.exchange(0), 0);

  // As triples. OEIS A004003.
  Random random(43);
  const cover::ExactCover square = cover::testing::tilings(18, 18, 2, random);
  EXPECT_EQ(count_solutions(square, std::nullopt, meter).to_string(),
            "548943583215388338077567813208427340288");
  EXPECT_GT(loops.exchange(0), 0);
}

}  // namespace
}  // namespace setpiece::testing

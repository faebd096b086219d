#include <gtest/gtest.h>

#include <chrono>
#include <cmath>
#include <cstdlib>
#include <iostream>

#include "boards.hpp"
#include "cover/strategy/solutions.hpp"
#include "cover/strategy/solver.hpp"
#include "cover/sweep/triple_order.hpp"
#include "cover/sweep/triple_sweep.hpp"
#include "cover/weights/heavy_options.hpp"
#include "cover/weights/sinkhorn.hpp"
#include "dominoes/reduction.hpp"

namespace setpiece::testing {
namespace {

using cover::Techniques;

std::optional<cover::TripleProblem> problem_of(const DominoBoard& board) {
  return dominoes::reduce(board, dominoes::slots_of(board));
}

Layout layout_in(const DominoBoard& board, cover::Solution solution) {
  const std::vector<dominoes::Slot> slots = dominoes::slots_of(board);
  for (cover::Option& option : solution) option = slots[option];
  return dominoes::layout_of(solution, board.columns());
}

TEST(Triples, EveryMixtureOfTechniquesAgreesWithTheTextbook) {
  Random random(11);
  const Options options;
  for (int trial = 0; trial < 640; ++trial) {
    const Techniques mixture = {(trial & 1) != 0,
                                (trial & 2) != 0,
                                (trial & 4) != 0,
                                (trial & 8) != 0,
                                (trial & 16) != 0,
                                (trial & 32) != 0,
                                true,
                                (trial & 64) != 0};
    const DominoBoard board = any_domino_board(random, 6);
    const std::optional<cover::TripleProblem> problem = problem_of(board);
    if (!problem) continue;
    SCOPED_TRACE(write_board(board, BoardFormat::json, std::to_string(trial)));
    Meter meter(options);
    const Count count = count_layouts(board, split_search);
    ASSERT_EQ(count_solutions(*problem, std::nullopt, meter, mixture), count);
    ASSERT_EQ(count_solutions(*problem, 5, meter, mixture), std::min<Count>(count, 5));
    const std::optional<cover::Solution> one = find_solution(*problem, meter, mixture);
    ASSERT_EQ(one.has_value(), count != 0);
    if (one) ASSERT_EQ(find_fault(board, layout_in(board, *one)), std::nullopt);
    if (count > 500) continue;
    std::vector<Layout> listed;
    cover::Solutions solutions(*problem, meter, mixture);
    while (const auto next = solutions.next(meter)) listed.push_back(layout_in(board, *next));
    ASSERT_EQ(sorted(listed), sorted(drain(list_layouts(board, split_search))));
  }
}

// `./dev soak` raises the number of boards, and their size. Without weights, many of the larger
// ones are too slow to count, so those are compared with the usual mixture instead.
TEST(Triples, WeightsForcedOnAgreeWithWeightsOff) {
  const char* soak = std::getenv("SETPIECE_SOAK_BOARDS");
  const int boards = soak == nullptr ? 30 : std::stoi(soak);
  const Options options;
  Options impatient;
  if (soak != nullptr) impatient.limits.time = std::chrono::seconds(3);
  int given_up = 0;
  for (int seed = 0; seed < boards; ++seed) {
    Random random(12, seed);
    const int order = 20 + random.below(soak == nullptr ? 10 : 21);
    const std::optional<cover::TripleProblem> problem =
        problem_of(planted(random, order, order + 1));
    if (!problem) FAIL() << "a planted board has a layout";
    const auto count_with = [&](const Options& limits, Techniques techniques) {
      Meter meter(limits);
      return count_solutions(*problem, std::nullopt, meter, techniques);
    };
    Count expected;
    try {
      expected = count_with(impatient, {.weights = false});
    } catch (const LimitReached&) {
      ++given_up;
      expected = count_with(options, {});
    }
    ASSERT_NE(expected, 0) << "seed " << seed;
    ASSERT_EQ(count_with(options, {.search = false,
                                   .probing = false,
                                   .sweep = false,
                                   .matching = false,
                                   .learning = false,
                                   .branching = false}),
              expected)
        << "seed " << seed;
    if ((seed + 1) % 100 == 0) {
      std::cerr << seed + 1 << " boards agree; " << given_up << " of them needed weights\n";
    }
  }
}

TEST(Triples, AnyWeightsKillOnlyOptionsThatAreInNoLayout) {
  const std::array<float, 9> extremes = {NAN,    INFINITY, -INFINITY, 3e38F, -3e38F,
                                         0x1p47, -0x1p47,  0,         1};
  Random random(13);
  const Options options;
  int trials_with_kills = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const DominoBoard board = planted(random, 1 + trial % 5, 4);
    const std::optional<cover::TripleProblem> problem = problem_of(board);
    if (!problem) FAIL() << "a planted board has a layout";
    std::vector<float> weights(problem->item_count());
    for (float& weight : weights) {
      weight = random.chance(trial % 100) ? extremes[random.below(9)]
                                          : static_cast<float>(random.below(3));
    }
    Meter meter(options);
    cover::TripleState state(*problem);
    ASSERT_TRUE(state.start());
    const std::size_t kills_before = state.kills();
    // Weights drawn at random seldom prove anything, so half of the trials start from good ones.
    if (trial % 2 == 0) {
      cover::Sinkhorn proposal(state);
      for (int pass = 0; pass < 100; ++pass) proposal.pass({0.9, 1.001}, meter);
      for (std::size_t item = 0; item < weights.size(); ++item) {
        if (!random.chance(2)) weights[item] = proposal.values()[item];
      }
    }
    ASSERT_TRUE(kill_heavy_options(state, weights, nullptr, meter));
    trials_with_kills += state.kills() > kills_before ? 1 : 0;
    const std::vector<dominoes::Slot> slots = dominoes::slots_of(board);
    for (const Layout& layout : drain(list_layouts(board, split_search))) {
      for (cover::Option option = 0; option < slots.size(); ++option) {
        const Domino domino = dominoes::domino_in(slots[option], board.columns());
        ASSERT_TRUE(state.is_live(option) || !std::ranges::binary_search(layout, domino));
      }
    }
  }
  EXPECT_GT(trials_with_kills, 100);
}

TEST(Triples, SweepIsRightInAnyOrderAndAtAnyWidth) {
  Random random(14);
  const Options options;
  for (int trial = 0; trial < 24; ++trial) {
    // The widest of these need keys of two words.
    const DominoBoard board = planted(random, trial < 20 ? 5 : 13, trial < 20 ? 6 : 3);
    const std::optional<cover::TripleProblem> problem = problem_of(board);
    if (!problem) FAIL() << "a planted board has a layout";
    cover::TripleOrder order;
    for (cover::Item item = 0; item < problem->size(); ++item) order.pivots.push_back(item);
    if (trial < 20) random.shuffle(order.pivots);
    Meter meter(options);
    ASSERT_EQ(count_by_sweep(*problem, order, 1e9, meter), count_layouts(board));
    ASSERT_EQ(count_by_sweep(*problem, order, 10, meter), std::nullopt);
  }
}

TEST(Triples, ATightMemoryLimitChangesNoCount) {
  // With a third item that only repeats the first, solutions are the tilings of a square.
  constexpr std::uint32_t side = 16;
  constexpr std::uint32_t size = side * side / 2;
  std::vector<cover::Triple> options;
  for (std::uint32_t cell = 0; cell < side * side; ++cell) {
    for (const std::uint32_t next : {(cell + 1) % side != 0 ? cell + 1 : UINT32_MAX, cell + side}) {
      if (next >= side * side) continue;
      const bool is_light = (cell / side + cell) % 2 == 0;
      const cover::Item light = (is_light ? cell : next) / 2;
      options.push_back({light, size + (is_light ? next : cell) / 2, 2 * size + light});
    }
  }
  std::vector<std::uint64_t> nodes;
  for (const std::uint64_t memory : {100'000'000, 400'000}) {
    const Options limited = {.limits = {.time = std::chrono::seconds(100), .memory = memory}};
    Meter meter(limited);
    EXPECT_EQ(count_solutions(cover::TripleProblem(size, options), std::nullopt, meter).to_string(),
              "2444888770250892795802079170816");
    nodes.push_back(meter.nodes());
  }
  EXPECT_GT(nodes[1], nodes[0]);
}

TEST(Triples, ItemsMayBeInAnyNumberOfOptions) {
  // The transversals of a cyclic Latin square: OEIS A006717.
  constexpr std::uint32_t side = 11;
  std::vector<cover::Triple> cells;
  for (std::uint32_t row = 0; row < side; ++row) {
    for (std::uint32_t column = 0; column < side; ++column) {
      cells.push_back({row, side + column, 2 * side + (row + column) % side});
    }
  }
  const Options options;
  Meter meter(options);
  EXPECT_EQ(count_solutions(cover::TripleProblem(side, cells), std::nullopt, meter), 37851);
}

}  // namespace
}  // namespace setpiece::testing

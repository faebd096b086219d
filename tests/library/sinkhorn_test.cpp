#include "cover/weights/sinkhorn.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <utility>

#include "boards.hpp"
#include "cover/weights/heavy_options.hpp"
#include "dominoes/reduction.hpp"

namespace setpiece::testing {
namespace {

cover::TripleProblem planted_triples(Random& random, int order, bool shuffle_first_kind = false) {
  const DominoBoard board = planted(random, order, order + 1);
  std::vector<cover::Triple> options =
      dominoes::options_of(board, dominoes::slots_of(board), dominoes::CellOrder::by_colour);
  std::vector<cover::Item> renamed(dominoes_in_set(order));
  std::iota(renamed.begin(), renamed.end(), 0);
  if (shuffle_first_kind) random.shuffle(renamed);
  for (cover::Triple& items : options) items[0] = renamed[items[0]];
  return {static_cast<std::uint32_t>(renamed.size()), options};
}

std::vector<double> weights_by_the_book(const cover::TripleState& state, int passes,
                                        cover::Sinkhorn::Pace pace) {
  const cover::TripleProblem& problem = state.problem();
  std::vector<double> weights(problem.item_count());
  std::vector<double> previous = weights;
  for (; passes > 0; --passes) {
    for (cover::Item item = 0; item < problem.item_count(); ++item) {
      double sum = 0;
      for (const cover::Option option : problem.options_of(item)) {
        const cover::Triple& items = problem.items_of(option);
        if (state.is_live(option))
          sum += std::exp2(-weights[items[0]] - weights[items[1]] - weights[items[2]]);
      }
      weights[item] += std::log2(sum);
    }
    for (cover::Item item = problem.size(); item < problem.item_count(); ++item) {
      const double before = std::exchange(previous[item], weights[item]);
      weights[item] = pace.growth * (weights[item] + pace.momentum * (weights[item] - before));
    }
  }
  return weights;
}

// The largest has two halves and three bins. Shuffled, all its blocks wait in the rings.
TEST(Sinkhorn, PassesAgreeWithPlainLoops) {
  Random random(31);
  const Options options;
  Meter meter(options);
  constexpr cover::Sinkhorn::Pace pace = {0.9, 1.01};
  for (const int order : {1, 6, 40, 256}) {
    for (const bool is_shuffled : {false, true}) {
      const cover::TripleProblem problem = planted_triples(random, order, is_shuffled);
      cover::TripleState state(problem);
      cover::Sinkhorn proposal(state);
      ASSERT_TRUE(state.start());
      proposal.follow(state);
      for (int pass = 0; pass < 4; ++pass) proposal.pass(pace, meter);
      const std::vector<double> expected = weights_by_the_book(state, 4, pace);
      for (cover::Item item = problem.size(); item < problem.item_count(); ++item) {
        ASSERT_NEAR(proposal.values()[item], expected[item], 0.01) << order << ' ' << item;
      }
    }
  }
}

TEST(Sinkhorn, ATestIsSkippedOnlyWhereItWouldKillNothing) {
  Random random(32);
  const Options options;
  Meter meter(options);
  int skipped = 0;
  for (int order = 20; order < 30; ++order) {
    const cover::TripleProblem problem = planted_triples(random, order);
    cover::TripleState state(problem);
    ASSERT_TRUE(state.start());
    const std::size_t kills = state.kills();
    for (cover::Sinkhorn proposal(state);; ++skipped) {
      proposal.pass({0.985, 1.001}, meter);
      if (proposal.may_kill(meter)) break;
      ASSERT_TRUE(kill_heavy_options(state, proposal.values(), nullptr, meter));
      ASSERT_EQ(state.kills(), kills);
      ASSERT_LT(skipped, 2000);
    }
  }
  EXPECT_GT(skipped, 100);
}

TEST(Sinkhorn, KillingOptionsTogetherLeavesWhatKillingThemInTurnDoes) {
  Random random(33);
  int survivors = 0;
  for (int trial = 0; trial < 500; ++trial) {
    const cover::TripleProblem problem = planted_triples(random, 2 + trial % 7);
    std::vector<cover::Option> doomed(1 + trial % 5);
    for (cover::Option& option : doomed) option = random.below(problem.option_count());
    cover::TripleState together(problem);
    ASSERT_TRUE(together.start());
    cover::TripleState in_turn = together;
    const bool survives = together.kill_all(doomed);
    ASSERT_EQ(survives, std::ranges::all_of(doomed, [&](auto one) { return in_turn.kill(one); }));
    if (!survives) continue;
    ++survivors;
    for (cover::Option option = 0; option < problem.option_count(); ++option) {
      ASSERT_EQ(together.is_live(option), in_turn.is_live(option));
    }
  }
  EXPECT_GT(survivors, 50);
  EXPECT_LT(survivors, 450);
}

}  // namespace
}  // namespace setpiece::testing

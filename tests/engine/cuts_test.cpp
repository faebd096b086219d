#include "packing/cuts.hpp"

#include <gtest/gtest.h>

#include "../library/boards.hpp"
#include "packing/independent_set_search.hpp"
#include "pieces/line_system.hpp"

namespace setpiece::packing {
namespace {

TEST(Cuts, HoldWhateverTheFractions) {
  Random random(74);
  const Options options;
  for (const auto finder : {violated_clique_cuts, violated_odd_cycle_cuts}) {
    int found = 0;
    for (int trial = 0; trial < 200; ++trial) {
      Meter meter(options);
      const pieces::LineSystem system(setpiece::testing::random_squares(random, 7, 7, 60, 15),
                                      trial % 2 == 0 ? Piece::queen : Piece::king, meter);
      const SetPacking& problem = system.problem();
      std::vector<float> fractions(problem.option_count());
      for (float& fraction : fractions) fraction = static_cast<float>(random.below(60)) / 100;
      for (const Cut& cut : finder(problem, fractions, meter)) {
        const SetPacking own = Parts(problem).of(cut.options, meter);
        ASSERT_LE(IndependentSetSearch(own, UINT64_MAX, meter).count(meter).size() - 1, cut.most);
        ++found;
      }
    }
    EXPECT_GT(found, 100);
  }
}

TEST(Cuts, FourQueensOfABlockAreAClique) {
  const Options options;
  Meter meter(options);
  const pieces::LineSystem block(PieceBoard(2, 2), Piece::queen, meter);
  const std::set<Cut> found = violated_clique_cuts(block.problem(), std::vector(4, 0.5F), meter);
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found.begin()->options, (std::vector<Option>{0, 1, 2, 3}));
  EXPECT_EQ(found.begin()->most, 1U);
}

TEST(Cuts, OnlyAnOddCycleIsViolated) {
  const Options options;
  Meter meter(options);
  for (std::uint32_t length = 3; length < 12; ++length) {
    matching::Graph cycle = {.right_count = length, .neighbours = {}};
    for (Item item = 0; item < length; ++item, cycle.end_list())
      cycle.neighbours.insert(cycle.neighbours.end(), {item, (item + 1) % length});
    const std::set<Cut> found =
        violated_odd_cycle_cuts(SetPacking(cycle), std::vector(length, 0.5F), meter);
    ASSERT_EQ(found.size(), length % 2);
    for (const Cut& cut : found) {
      EXPECT_EQ(cut.options.size(), length);
      EXPECT_EQ(cut.most, length / 2);
    }
  }
}

}  // namespace
}  // namespace setpiece::packing

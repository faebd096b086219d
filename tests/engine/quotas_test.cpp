#include "packing/quotas.hpp"

#include <gtest/gtest.h>

#include "../library/boards.hpp"
#include "packing/bit_search.hpp"
#include "pieces/line_system.hpp"

namespace setpiece::packing {
namespace {

TEST(Quotas, HoldWhateverTheShares) {
  Random random(74);
  const Options options;
  for (const auto finder : {overfull_cliques, overfull_rings}) {
    int found = 0;
    for (int trial = 0; trial < 200; ++trial) {
      Meter meter(options);
      const pieces::LineSystem system(setpiece::testing::random_squares(random, 7, 7, 60, 15),
                                      trial % 2 == 0 ? Piece::queen : Piece::king, meter);
      const Problem& problem = system.problem();
      std::vector<float> shares(problem.option_count());
      for (float& share : shares) share = static_cast<float>(random.below(60)) / 100;
      for (const Quota& quota : finder(problem, shares, meter)) {
        const Problem own = Parts(problem).of(quota.options, meter);
        ASSERT_LE(BitSearch(own, UINT64_MAX, meter).count(meter).size() - 1, quota.most);
        ++found;
      }
    }
    EXPECT_GT(found, 100);
  }
}

TEST(Quotas, FourQueensOfABlockAreAClique) {
  const Options options;
  Meter meter(options);
  const pieces::LineSystem block(PieceBoard(2, 2), Piece::queen, meter);
  const std::set<Quota> found = overfull_cliques(block.problem(), std::vector(4, 0.5F), meter);
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found.begin()->options, (std::vector<Option>{0, 1, 2, 3}));
  EXPECT_EQ(found.begin()->most, 1U);
}

TEST(Quotas, OnlyAnOddRingIsOverfull) {
  const Options options;
  Meter meter(options);
  for (std::uint32_t length = 3; length < 12; ++length) {
    matching::Graph ring = {.right_count = length, .neighbours = {}};
    for (Item item = 0; item < length; ++item, ring.end_list())
      ring.neighbours.insert(ring.neighbours.end(), {item, (item + 1) % length});
    const std::set<Quota> found = overfull_rings(Problem(ring), std::vector(length, 0.5F), meter);
    ASSERT_EQ(found.size(), length % 2);
    for (const Quota& quota : found) {
      EXPECT_EQ(quota.options.size(), length);
      EXPECT_EQ(quota.most, length / 2);
    }
  }
}

}  // namespace
}  // namespace setpiece::packing

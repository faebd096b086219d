#include <gtest/gtest.h>

#include <numeric>

#include "../library/boards.hpp"
#include "packing/backbone.hpp"
#include "packing/branch_and_bound.hpp"
#include "packing/counting.hpp"
#include "packing/enumeration.hpp"
#include "packing/independent_set_search.hpp"
#include "packing/largest.hpp"
#include "packing/reductions.hpp"
#include "pieces/line_system.hpp"

namespace setpiece::packing {
namespace {

SetPacking any_problem(Random& random, std::uint32_t options, std::uint32_t items, int most_items) {
  matching::Graph graph = {.right_count = items, .neighbours = {}};
  std::vector<Item> all(items);
  std::iota(all.begin(), all.end(), 0);
  for (Option option = 0; option < options; ++option, graph.end_list()) {
    random.shuffle(all);
    graph.neighbours.insert(graph.neighbours.end(), all.begin(),
                            all.begin() + most_items - random.below(2));
  }
  return SetPacking(std::move(graph));
}

bool is_packing(const SetPacking& problem, const Packing& packing) {
  Live live(problem.option_count(), 1);
  return std::ranges::all_of(packing, [&](Option option) {
    const bool fits = live[option] != 0;
    close_with_rivals(problem, option, live);
    return fits;
  });
}

// Too wide for any sweep, so LP bounds and branching must do the work.
TEST(Packing, TheSearchesAgreeWithVisitingEveryPacking) {
  Random random(71);
  const Options options;
  std::uint64_t branches = 0;
  for (int trial = 0; trial < 40; ++trial) {
    Meter meter(options);
    const std::uint32_t size = 50 + random.below(30);
    const SetPacking problem = any_problem(random, size, 20 + random.below(12), 4);
    const CountsBySize counts = IndependentSetSearch(problem, UINT64_MAX, meter).count(meter);
    const std::int64_t most = std::ssize(counts) - 1;
    ASSERT_EQ(count_by_size(problem, UINT64_MAX, meter), counts);
    ASSERT_EQ(count_by_size(problem, 3, meter), CountsBySize(counts.begin(), counts.begin() + 4));
    ASSERT_EQ(count_largest(problem, meter), counts.back());
    ASSERT_FALSE(find_packing(problem, most + 1, meter));

    // With no local search to help it.
    LpRelaxation relaxation(problem);
    BranchAndBound tree(
        relaxation, [&] { return ++branches == 0; }, meter);
    const Packing largest =
        tree.search(problem, Live(problem.option_count(), 1), 0, INT32_MAX).value();
    ASSERT_EQ(std::ssize(largest), most);
    ASSERT_TRUE(is_packing(problem, largest));

    std::vector<Count> times(problem.option_count());
    Packings all(std::make_shared<SetPacking>(problem), largest, true);
    while (const std::optional<Packing> packing = all.next(meter)) {
      for (const Option option : *packing) times[option] += 1;
    }
    ASSERT_EQ(std::reduce(times.begin(), times.end()), counts.back() * most);
    for (Option option = 0; const matching::Use use : option_uses(problem, largest, meter)) {
      ASSERT_EQ(use == matching::Use::never, times[option] == 0);
      ASSERT_EQ(use == matching::Use::always, times[option++] == counts.back());
    }
  }
  EXPECT_GT(branches, 80U);
}

TEST(Packing, ReductionsKeepTheMaximum) {
  Random random(72);
  const Options options;
  std::size_t left_over = 0;
  for (int trial = 0; trial < 300; ++trial) {
    Meter meter(options);
    const std::uint32_t size = 10 + random.below(25);
    const SetPacking problem = any_problem(random, size, 25 + random.below(20), 2 + trial % 2);
    Live live(problem.option_count(), 1);
    Packing taken;
    reduce(problem, live, taken, meter);
    ASSERT_TRUE(is_packing(problem, taken));
    std::size_t most = taken.size();
    for (const SetPacking& part : split(problem, live, meter))
      most += count_by_size(part, UINT64_MAX, meter).size() - 1;
    ASSERT_EQ(most, count_by_size(problem, UINT64_MAX, meter).size() - 1);
    left_over += most > taken.size() ? 1 : 0;
  }
  EXPECT_GT(left_over, 5U);
  EXPECT_LT(left_over, 200U);
}

// Kings give parts that split as the search goes down.
TEST(Packing, TheSearchAgreesWithTheSweepOnKings) {
  Random random(73);
  const Options options;
  for (int trial = 0; trial < 8; ++trial) {
    Meter meter(options);
    const pieces::LineSystem kings(setpiece::testing::random_squares(random, 60, 20, 75, 0),
                                   Piece::king, meter);
    std::size_t most = 0;
    for (const SetPacking& part : split(kings.problem(), meter))
      most += largest_if_easy(part, 1e12, meter).value().size();
    LpRelaxation relaxation(kings.problem());
    BranchAndBound tree(
        relaxation, [] { return false; }, meter);
    const Packing largest =
        tree.search(kings.problem(), Live(kings.problem().option_count(), 1), 0, INT32_MAX).value();
    ASSERT_EQ(largest.size(), most);
    ASSERT_TRUE(is_packing(kings.problem(), largest));
  }
}

// A path of n options has C(n - k + 1, k) packings of k, which is many digits.
TEST(Packing, LongCountsBySizeCarry) {
  constexpr std::uint32_t length = 700;
  const Options options;
  Meter meter(options);
  const pieces::LineSystem path(PieceBoard(1, length), Piece::king, meter);
  CountsBySize shorter = {1};
  CountsBySize expected = {1};
  for (std::uint32_t step = 0; step < length; ++step) {
    CountsBySize next = expected;
    next.resize(shorter.size() + 1);
    for (std::size_t size = 0; size < shorter.size(); ++size) next[size + 1] += shorter[size];
    shorter = std::exchange(expected, next);
  }
  EXPECT_EQ(count_by_size(path.problem(), UINT64_MAX, meter), expected);
  EXPECT_EQ(count_all(path.problem(), meter), std::reduce(expected.begin(), expected.end()));
}

}  // namespace
}  // namespace setpiece::packing

#include "problems.hpp"

#include "cover/model/convert.hpp"
#include "cover/model/split.hpp"
#include "dominoes/reduction.hpp"

namespace setpiece::cover::testing {
namespace {

TEST(Model, StepsAndSplittingKeepEverySolution) {
  const Options options;
  for_small_problems(
      1, 400, [&](const ExactCover& problem, std::vector<Solution> expected, Random& random) {
        Meter meter(options);
        State state(problem);
        bool is_viable = state.start();
        for (int steps = random.below(3); is_viable && problem.option_count() > 0 && steps > 0;
             --steps) {
          const Option option = random.below(problem.option_count());
          const bool chooses = random.chance(30);
          const std::size_t before = state.decided();
          static_cast<void>(chooses ? state.kill(option) : state.choose(option));
          state.undo_to(before);
          is_viable = chooses ? state.choose(option) : state.kill(option);
          std::erase_if(expected, [&](const Solution& solution) {
            return std::ranges::binary_search(solution, option) != chooses;
          });
        }
        std::size_t product = is_viable ? 1 : 0;
        const auto count_of = [](const ExactCover& part) {
          return PlainSearch::solutions_of(part, INT64_MAX).value().size();
        };
        for (Parts parts = is_viable ? Parts(state, meter) : Parts(); !parts.empty();)
          product *= count_of(parts.take(meter));
        if (is_viable) ASSERT_EQ(count_of(remainder_of(state, meter)), expected.size());
        ASSERT_EQ(product, expected.size());
      });
}

TEST(Model, PartsWithTheSameOptionsAndOtherCapacitiesHaveOtherKeys) {
  const ExactCover problem = problem_of({{0, 2}, {1, 1}}, {{0, 1}, {1}, {0}, {0}, {0}});
  const Options options;
  Meter meter(options);
  const auto part_after = [&](Option option) {
    State state(problem);
    EXPECT_TRUE(state.start() && state.choose(option));
    return Parts(state, meter).take(meter);
  };
  EXPECT_EQ(part_after(0).names(), part_after(1).names());
  EXPECT_NE(part_after(0).key(), part_after(1).key());
}

TEST(Model, ABoardIsKnownForTriplesHoweverItIsWritten) {
  Random random(2);
  const Options options;
  Meter meter(options);
  for (int trial = 0; trial < 20; ++trial) {
    const DominoBoard board = setpiece::testing::planted(random, 4 + trial % 2, 5 + trial % 2);
    std::vector<Item> item_of(3 * static_cast<std::size_t>(dominoes_in_set(board.order())));
    std::iota(item_of.begin(), item_of.end(), 0);
    random.shuffle(item_of);
    std::vector<std::vector<Item>> placements;
    for (const Triple& items :
         options_of(board, dominoes::slots_of(board), dominoes::CellOrder::by_row)) {
      random.shuffle(placements.emplace_back(
          std::vector{item_of[items[0]], item_of[items[1]], item_of[items[2]]}));
    }
    const ExactCover problem = problem_of(std::vector<Bounds>(item_of.size()), placements);
    const std::optional<TripleProblem> triples = as_triples(problem, meter);
    ASSERT_TRUE(triples && triples->is_sparse());
    EXPECT_EQ(PlainSearch::solutions_of(as_general(*triples, meter), INT64_MAX),
              PlainSearch::solutions_of(problem, INT64_MAX));
  }
}

}  // namespace
}  // namespace setpiece::cover::testing

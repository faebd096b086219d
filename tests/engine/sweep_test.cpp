#include "problems.hpp"

#include "cover/sweep/sweep.hpp"
#include "cover/sweep/sweep_attempt.hpp"

namespace setpiece::cover::testing {
namespace {

std::optional<Count> swept(const ExactCover& problem, const Order& order, Meter& meter,
                           std::size_t* key_words = nullptr) {
  Plan plan = plan_sweep(problem, order, 1e9, meter).value();
  if (key_words != nullptr) *key_words = plan.words;
  const std::unique_ptr<Sweep> sweep = Sweep::start(std::move(plan), meter);
  while (!sweep->count() && sweep->take_stage(1e9, meter)) {
  }
  return sweep->count();
}

Order in_item_order(const ExactCover& problem) {
  Order order = {std::vector<Item>(problem.item_count()), {}};
  std::iota(order.pivots.begin(), order.pivots.end(), 0);
  return order;
}

TEST(Sweep, AgreesWithThePlainSearchInItsOwnOrderAndInAny) {
  const Options options;
  for_small_problems(
      6, 500,
      [&](const ExactCover& problem, const std::vector<Solution>& expected, Random& random) {
        if (!is_plausible(problem)) return;
        Meter meter(options);
        ASSERT_EQ(finish(*attempt_sweep(problem, meter), 1000, meter).value().count,
                  expected.size());
        Order order = in_item_order(problem);
        random.shuffle(order.pivots);
        ASSERT_EQ(swept(problem, order, meter), expected.size());
      });
}

// Two rows of items. A pair of options joins each item of the first to its partner in the second,
// which stays in the frontier until the whole first row is decided.
TEST(Sweep, TakesKeysOfEveryWidth) {
  const Options options;
  for (const auto& [pairs, words] : {std::pair(40U, 1U), {100, 2}, {200, 4}, {400, 8}}) {
    std::vector<std::vector<Item>> links;
    for (Item item = 0; item < pairs; ++item) links.insert(links.end(), 2, {item, pairs + item});
    std::vector<Item> second_row(pairs);
    std::iota(second_row.begin(), second_row.end(), pairs);
    links.push_back(second_row);
    const ExactCover problem = problem_of(std::vector<Bounds>(2 * std::size_t{pairs}), links);
    Count expected = 1;
    for (Item item = 0; item < pairs; ++item) expected *= 2;
    Meter meter(options);
    std::size_t key_words = 0;
    EXPECT_EQ(swept(problem, in_item_order(problem), meter, &key_words), expected);
    EXPECT_EQ(key_words, words);
  }
}

TEST(Sweep, FindsItsOwnOrderInAShuffledProblem) {
  Random random(7);
  const Options options;
  Meter meter(options);
  // OEIS A004003. The count passes 64 bits, and the frontier has thousands of states.
  EXPECT_EQ(finish(*attempt_sweep(tilings(16, 16, 2, random), meter), 100'000, meter)
                .value()
                .count.to_string(),
            "2444888770250892795802079170816");
  EXPECT_LT(meter.nodes(), 2'000'000U);
}

TEST(Sweep, LeavesTheHubOfAStarInItsFrontier) {
  constexpr Item leaves = 3000;
  std::vector<std::vector<Item>> links;
  for (Item leaf = 1; leaf <= leaves; ++leaf) links.insert(links.end(), {{leaf}, {0, leaf}});
  const Options options;
  Meter meter(options);
  const ExactCover star = problem_of(std::vector<Bounds>(leaves + 1), links);
  EXPECT_EQ(finish(*attempt_sweep(star, meter), 100'000, meter).value().count, leaves);
  EXPECT_LT(meter.nodes(), 4 * leaves);
}

TEST(Sweep, DealsLargeStagesIntoShardsOrElseGivesUp) {
  const Options options;
  Meter meter(options);
  const ExactCover problem = queens(11);
  EXPECT_EQ(swept(problem, in_item_order(problem), meter), 2680);
  const Options cramped = {.limits = {.memory = 100'000}};
  Meter tight(cramped);
  EXPECT_FALSE(finish(*attempt_sweep(problem, tight), 100'000, tight));
  EXPECT_NEAR(tight.memory(), 100'000, 1);
}

}  // namespace
}  // namespace setpiece::cover::testing

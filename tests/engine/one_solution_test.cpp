#include "problems.hpp"

#include "cover/search/depth_first_sweep.hpp"
#include "cover/search/local_search.hpp"
#include "cover/strategy/solver.hpp"
#include "cover/sweep/sweep_attempt.hpp"

namespace setpiece::cover::testing {
namespace {

constexpr Goal one_solution = {.cap = 1, .wants_witness = true};

void check_witness(const Answer& answer, const std::vector<Solution>& expected) {
  ASSERT_EQ(answer.count, expected.empty() ? 0 : 1);
  if (!expected.empty()) ASSERT_TRUE(std::ranges::binary_search(expected, sorted(answer.witness)));
}

TEST(DepthFirstSweep, CountsAndSolvesAsThePlainSearchDoes) {
  const Options options;
  for_small_problems(
      44, 500,
      [&](const ExactCover& problem, const std::vector<Solution>& expected, Random& random) {
        if (!is_plausible(problem)) return;
        Meter meter(options);
        const std::uint64_t cap = random.chance(30) ? UINT64_MAX : 1 + random.below(200);
        ASSERT_EQ(finish(*attempt_depth_first_sweep(problem, {.cap = cap}, 1e9), 500, meter)
                      .value()
                      .count,
                  std::min<std::uint64_t>(cap, expected.size()));
        check_witness(
            finish(*attempt_depth_first_sweep(problem, one_solution, 1e9), 500, meter).value(),
            expected);
        const auto sweep = with_witness(attempt_sweep(problem, meter), problem);
        check_witness(finish(*sweep, 500, meter).value(), expected);
      });
}

TEST(DepthFirstSweep, ItsTableStandsForVeryManySolutions) {
  const Options options;
  Random random(45);
  const ExactCover problem = tilings(10, 10, 2, random);
  Meter meter(options);
  // OEIS A004003.
  EXPECT_EQ(finish(*attempt_depth_first_sweep(problem, {.cap = UINT64_MAX}, 1e9), 100'000, meter)
                .value()
                .count,
            258'584'046'368);
  EXPECT_LT(meter.nodes(), 1'000'000U);
}

TEST(LocalSearch, ReachesACapOnlyIfThereAreThatManySolutions) {
  const Options options;
  int reached = 0;
  for_small_problems(
      46, 500, [&](const ExactCover& problem, const std::vector<Solution>& expected, Random&) {
        if (problem.option_count() == 0) return;
        Meter meter(options);
        ASSERT_FALSE(
            attempt_local_search(problem, {.cap = expected.size() + 1})->run(20'000, meter));
        if (const auto answer = attempt_local_search(problem, one_solution)->run(20'000, meter))
          check_witness(*answer, expected);
        reached += attempt_local_search(problem, {.cap = 3})->run(20'000, meter) ? 1 : 0;
      });
  EXPECT_GT(reached, 100);
}

TEST(OneSolution, TakesLittleWorkOnALargeShuffledTiling) {
  const Options options;
  Random random(47);
  const ExactCover problem = tilings(42, 41, 3, random);
  Meter meter(options);
  EXPECT_EQ(find_solution(problem, meter).value().size(), 42U * 41 / 3);
  EXPECT_LT(meter.work_done(), 2000 * problem.member_count());
}

}  // namespace
}  // namespace setpiece::cover::testing

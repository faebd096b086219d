#include "problems.hpp"

#include "cover/cdcl/cdcl_attempt.hpp"

namespace setpiece::cover::testing {
namespace {

TEST(Cdcl, CountsAndSolvesAsThePlainSearchDoes) {
  const Options options;
  for_small_problems(
      8, 600,
      [&](const ExactCover& problem, const std::vector<Solution>& expected, Random& random) {
        if (!is_plausible(problem)) return;
        Meter meter(options);
        const std::uint64_t cap = 1 + random.below(1000);
        ASSERT_EQ(finish(*attempt_cdcl(problem, {.cap = cap}, 1e9), 500, meter).value().count,
                  std::min<std::uint64_t>(cap, expected.size()));
        const Answer one =
            finish(*attempt_cdcl(problem, {.cap = 1, .wants_witness = true}, 1e9), 500, meter)
                .value();
        ASSERT_EQ(std::ranges::binary_search(expected, sorted(one.witness)), !expected.empty());
      });
}

// Enough conflicts that it restarts, and deletes clauses.
TEST(Cdcl, KeepsItsCountThroughALongSearch) {
  const Options options;
  Meter meter(options);
  Journal journal(meter);
  const Answer answer =
      finish(*attempt_cdcl(queens(10), {.cap = 1000, .journal = &journal}, 1e9), 100'000, meter)
          .value();
  EXPECT_EQ(answer.count, 724);
  EXPECT_GT(answer.derivation.steps.size(), 724U + 2000U);
  EXPECT_FALSE(finish(*attempt_cdcl(queens(10), {}, 1e9), 100'000, meter));
}

}  // namespace
}  // namespace setpiece::cover::testing

#include "proofs.hpp"

#include "cover/linear/elimination.hpp"
#include "cover/linear/relaxation.hpp"

namespace setpiece::cover::testing {
namespace {

constexpr std::uint64_t no_end = UINT64_MAX / 2;

ExactCover pigeons_in_holes(std::uint32_t pigeons, std::uint32_t holes, std::uint32_t each) {
  std::vector<Bounds> bounds(pigeons);
  bounds.resize(pigeons + holes, {0, each});
  std::vector<std::vector<Item>> options;
  for (Item pigeon = 0; pigeon < pigeons; ++pigeon) {
    for (Item hole = 0; hole < holes; ++hole) options.push_back({pigeon, pigeons + hole});
  }
  return problem_of(bounds, options);
}

// By trying every weighting.
bool has_congruence(const ExactCover& problem, std::int64_t modulus) {
  Refutation refutation = {modulus, std::vector<std::int64_t>(problem.item_count())};
  while (!refutes(refutation, problem)) {
    auto digit = refutation.weights.begin();
    while (digit != refutation.weights.end() && ++*digit == modulus) *digit++ = 0;
    if (digit == refutation.weights.end()) return false;
  }
  return true;
}

TEST(Refutations, AreOnlyOfProblemsWithNoSolution) {
  const Options options;
  std::array<int, 2> refuted = {};
  for (int trial = 0; trial < 1500; ++trial) {
    Random random(40, trial);
    const ExactCover problem = random_problem(random, any_shape(random, 8, 16));
    const auto solutions = PlainSearch::solutions_of(problem, 30'000);
    if (!solutions) continue;
    Meter meter(options);
    if (const std::optional<Refutation> found = refute(problem, meter)) {
      ASSERT_TRUE(solutions->empty()) << trial;
      ++refuted[found->modulus == 0 ? 0 : 1];
    }
    for (int guess = 0; guess < 20 && !solutions->empty(); ++guess) {
      Refutation any = {random.chance(50) ? 0 : 2 + random.below(3)};
      for (Item item = 0; item < problem.item_count(); ++item)
        any.weights.push_back(random.below(3) - (any.modulus == 0 ? 1 : 0));
      ASSERT_FALSE(refutes(any, problem)) << trial;
    }
  }
  EXPECT_GT(refuted[0], 30);
  EXPECT_GT(refuted[1], 100);
}

TEST(Refutations, EliminationFindsEveryCongruence) {
  const Options options;
  int refutable = 0;
  for (int trial = 0; trial < 500; ++trial) {
    Random random(41, trial);
    const ExactCover problem =
        random_problem(random, {5, 3 + random.below(5), 4, false, trial % 2 == 0});
    if (!is_plausible(problem) || !(has_congruence(problem, 4) || has_congruence(problem, 3)))
      continue;
    ++refutable;
    Meter meter(options);
    const std::unique_ptr<Refuter> refuter = start_elimination(problem, 1e9);
    std::optional<Refutation> found;
    while (!found && !refuter->has_given_up()) found = refuter->run(50, meter);
    ASSERT_TRUE(found) << trial;
  }
  EXPECT_GT(refutable, 50);
}

// De Bruijn: bars tile a rectangle only if their length divides a side.
TEST(Refutations, BarsTileOnlyWhatDeBruijnAllows) {
  const Options options;
  Random random(42);
  for (std::uint32_t length = 2; length <= 6; ++length) {
    for (std::uint32_t rows = length; rows <= 10; ++rows) {
      Meter meter(options);
      const ExactCover problem = tilings(rows, 14, length, random);
      EXPECT_EQ(start_elimination(problem, 1e9)->run(no_end, meter).has_value(),
                rows % length != 0 && 14 % length != 0);
    }
  }
}

TEST(Refutations, PigeonsAreCountedWithWeightsOfOne) {
  const Options options;
  Meter meter(options);
  for (const std::uint32_t each : {1, 3}) {
    const Refutation found = refute(pigeons_in_holes(20 * each + 1, 20, each), meter).value();
    std::vector<std::int64_t> expected(20 * each + 1, -1);
    expected.resize(expected.size() + 20, 1);
    EXPECT_EQ(found.modulus, 0);
    EXPECT_EQ(found.weights, expected);
    EXPECT_FALSE(refute(pigeons_in_holes(20 * each, 20, each), meter));
  }
}

TEST(Refutations, EliminationGivesUpWithinItsMemory) {
  const Options options;
  Meter meter(options);
  std::vector<Item> all(5000);
  std::iota(all.begin(), all.end(), 0);
  const ExactCover problem = problem_of(std::vector<Bounds>(all.size()), {all, all});
  EXPECT_FALSE(start_elimination(problem, 1e6)->run(no_end, meter));
  EXPECT_LT(meter.work_done(), 100'000U);
}

TEST(Refutations, TheSolverProvesThemInAFewLines) {
  Random random(43);
  for (const auto& [problem, rule] : {std::pair(pigeons_in_holes(31, 30, 1), "\ninequality "),
                                      std::pair(tilings(30, 30, 4, random), "\ncongruence 2 ")}) {
    const CoverProblem posed = parse_cover_problem(text_of(problem));
    std::string proof;
    EXPECT_EQ(prove_count(posed, [&](std::string_view text) { proof += text; }), 0);
    EXPECT_EQ(std::ranges::count(proof, '\n'), 7);
    EXPECT_NE(proof.find(rule), std::string::npos);
    EXPECT_EQ(check_proof(posed, source_of(proof)).count, "0");
  }
}

}  // namespace
}  // namespace setpiece::cover::testing

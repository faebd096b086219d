#include <map>
#include <sstream>

#include "proofs.hpp"

#include "cover/strategy/strategy.hpp"

namespace setpiece::cover::testing {
namespace {

ProofVerdict checked(const auto& subject, std::string_view proof) {
  return check_proof(subject, source_of(proof));
}

std::string proof_of(const auto& subject) {
  std::string proof;
  prove_count(subject, [&](std::string_view text) { proof += text; });
  return proof;
}

TEST(Proofs, EveryMixtureOfTechniquesProvesTheTextbookCount) {
  std::map<std::string, int> rules;
  for (int trial = 0; trial < 2000; ++trial) {
    Random random(12, trial);
    const auto [problem, count, proof] = any_sample(random);
    const ProofVerdict verdict = checked(parse_cover_problem(problem), proof);
    ASSERT_EQ(verdict.count, count) << verdict.fault.value_or("") << '\n' << problem << proof;
    std::istringstream words(proof);
    for (std::string word; words >> word;) ++rules[word];
  }
  for (const char* rule : {"weights", "inequality", "congruence", "lemma", "case", "part", "search",
                           "sweep", "keep", "same"})
    EXPECT_GT(rules[rule], 20) << rule;
}

TEST(Proofs, EveryBoardHasOneAndItHoldsForNoOtherCount) {
  using setpiece::testing::plain_search;
  int refuted = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    Random random(13, trial);
    DominoBoard board = setpiece::testing::any_domino_board(random, 7);
    if (random.chance(15)) {
      std::vector<int> pips(board.ranks().begin(), board.ranks().end());
      *std::ranges::max_element(pips) = 0;
      board = {board.rows(), board.columns(), pips};
    }
    const std::string proof = proof_of(board);
    ASSERT_EQ(checked(board, proof).count, count_layouts(board, plain_search).to_string()) << proof;
    const DominoBoard other = setpiece::testing::with_two_exchanged(random, board);
    const ProofVerdict verdict = checked(other, proof);
    refuted += verdict.fault ? 1 : 0;
    if (!verdict.fault) ASSERT_EQ(verdict.count, count_layouts(other, plain_search).to_string());
  }
  EXPECT_GT(refuted, 500);
}

TEST(Proofs, LargeBoardsOfEveryShapeHaveOne) {
  for (int trial = 0; trial < 40; ++trial) {
    Random random(14, trial);
    const int order = trial == 0 ? 130 : 20 + random.below(25);
    DominoBoard board = setpiece::testing::planted(random, order, order + 1, trial % 2);
    if (trial % 3 == 2) board = setpiece::testing::with_two_exchanged(random, board);
    ASSERT_EQ(checked(board, proof_of(board)).count, count_layouts(board).to_string()) << trial;
  }
}

// Branches as the solver does, but for one fault.
class FaultyStrategy {
 public:
  using Part = ExactCover;
  using State = cover::State;
  enum class Flaw : std::uint8_t {
    drops_a_case,
    kills_with_no_reason,
    gives_a_false_reason,
    miscounts
  };

  FaultyStrategy(const Context& context, const ExactCover& whole, Flaw flaw)
      : sound_(context, whole), flaw_(flaw) {}

  Verdict examine(State& state, bool is_filtered, Steps* steps) {
    Verdict verdict = sound_.examine(state, is_filtered, steps);
    if (state.problem().option_count() > 6) return verdict;
    switch (flaw_) {
      case Flaw::drops_a_case: verdict.cases.back() = verdict.cases.front(); return verdict;
      case Flaw::miscounts: return {Answer{1, {Derivation::Way::sweep}}};
      case Flaw::gives_a_false_reason:
        steps->emplace_back(Lemma{{state.problem().names()[0]}});
        break;
      case Flaw::kills_with_no_reason: break;
    }
    return state.kill(0) ? Verdict() : Verdict{Answer{0}};
  }

 private:
  BranchingStrategy sound_;
  Flaw flaw_;
};

TEST(Proofs, ASolverWithAFaultIsCaught) {
  using enum FaultyStrategy::Flaw;
  for (const auto flaw : {drops_a_case, kills_with_no_reason, gives_a_false_reason, miscounts}) {
    int wrong_counts = 0;
    for (int trial = 0; trial < 200; ++trial) {
      Random random(15, trial);
      const CoverProblem problem = parse_cover_problem(any_problem_text(random));
      Count claim;
      const std::string proof =
          proof_by(problem, [&](const ExactCover& whole, const Goal& goal, Meter& meter) {
            ComponentCache cache(1e6);
            const Context context = {goal, {.search = false}, meter, cache};
            Answer answer = AndOrSearch<FaultyStrategy>(whole, {.cases = {no_option}}, context,
                                                        {context, whole, flaw})
                                .finish();
            claim = answer.count;
            return answer;
          });
      if (claim == count_covers(problem, {.method = Method::plain})) continue;
      ++wrong_counts;
      ASSERT_TRUE(checked(problem, proof).fault) << proof;
    }
    EXPECT_GT(wrong_counts, 20);
  }
}

TEST(Proofs, HugeWeightsDoNotOverflow) {
  // In 64 bits, 19 of these weights would add up to less than one of them.
  std::string items;
  std::string options;
  std::string weights;
  for (int item = 0; item < 19; ++item) {
    items += " i" + std::to_string(item);
    options += "i" + std::to_string(item) + "\ni" + std::to_string(item) + '\n';
    weights += " 999999999999999999";
  }
  const CoverProblem problem = parse_cover_problem(items + '\n' + options);
  const std::string heading = "setpiece proof 1\nproblem cover 19 38\ncount 0\nweights";
  EXPECT_EQ(checked(problem, heading + weights + "\nend\n").fault,
            "line 5: end: 38 options of this block left open");
  EXPECT_EQ(checked(problem, heading + " 9" + weights.substr(1) + "\nend\n").fault,
            "line 4: weights: found '9999999999999999999', expected an integer of up to 18 digits");
}

TEST(Proofs, LongCountsAreExact) {
  CoverProblem problem;
  for (int item = 0; item < 3000; ++item) {
    const std::string name = std::to_string(item);
    problem.add_primary(name);
    for (int option = 0; option < 2 + item % 6; ++option) problem.add_option({{name}});
  }
  EXPECT_EQ(checked(problem, proof_of(problem)).count, count_covers(problem).to_string());
}

TEST(Proofs, APartWithVeryManyItemsIsSearchedToo) {
  // A ring has two perfect matchings, and one of its edges is there twice.
  std::vector<std::vector<Item>> edges = {{0, 1}};
  for (Item item = 0; item < 1000; ++item) edges.push_back({item, (item + 1) % 1000});
  const CoverProblem problem =
      parse_cover_problem(text_of(problem_of(std::vector<Bounds>(1000), edges)));
  const std::string heading = "setpiece proof 1\nproblem cover 1001 1001\ncount 3\n";
  EXPECT_EQ(checked(problem, heading + "search 1 1001 3\nend\n").count, "3");
}

TEST(Proofs, CheckingObeysTheLimits) {
  const CoverProblem problem = parse_cover_problem(text_of(queens(30)));
  const std::string heading = "setpiece proof 1\nproblem cover 179 900\ncount 1\n";
  const auto limit_at = [&](const std::string& rule, const Limits& limits) {
    try {
      check_proof(problem, source_of(heading + rule + " 1 900 1\nend\n"), {.limits = limits});
    } catch (const LimitReached& reached) {
      return std::optional(reached.limit());
    }
    return std::optional<Limit>();
  };
  EXPECT_EQ(limit_at("search", {.time = std::chrono::milliseconds(20)}), Limit::time);
  EXPECT_EQ(limit_at("sweep", {.memory = 1U << 20U}), Limit::memory);
}

TEST(Proofs, OtherTextIsNoProof) {
  const DominoBoard board = parse_domino_board("0 0");
  for (const char* text : {"", "1\n", "setpiece\n", "setpiece proof 3\n"})
    EXPECT_THROW(checked(board, text), ParseError) << text;
  EXPECT_EQ(checked(board, proof_of(board) + proof_of(board)).fault,
            "a second proof follows the first");
}

}  // namespace
}  // namespace setpiece::cover::testing

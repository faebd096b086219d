#include <gtest/gtest.h>

#include <map>
#include <set>

#include "ruled_boards.hpp"
#include "workshop/rules.hpp"

namespace setpiece::testing {
namespace {

using workshop::all_rules;

constexpr std::array levels = {Grade::trivial, Grade::basic, Grade::hard, Grade::extreme};

class EachRule : public ::testing::TestWithParam<std::size_t> {};

// Rules run in random order, so each meets marks that the easier rules have not tidied.
TEST_P(EachRule, NeverRemovesAPlacementThatALayoutUses) {
  const workshop::Rule& rule = *all_rules.at(GetParam());
  Random random(51);
  const Options options;
  Meter meter(options);
  int removed = 0;
  for (int trial = 0; trial < 750; ++trial) {
    const int order = 2 + trial % 6;
    const DominoBoard board =
        trial >= 250 ? any_ruled_board(random, 21, false)
                     : planted(random, order, trial % 4 == 0 ? 2 + random.below(6) : order + 1,
                               trial % 5 / 4);
    std::set<Domino> used;
    for (const Layout& layout :
         board.has_rules() ? layouts_by_the_rules(board) : drain(list_layouts(board)))
      used.insert(layout.begin(), layout.end());
    if (used.empty()) continue;
    workshop::Workspace workspace;
    workspace.is_stepping = trial % 2 == 0;
    workspace.marks.reset(board);
    for (int turn = 0; turn < 30; ++turn) {
      const int before = workspace.marks.live();
      rule.apply(workspace, meter);
      removed += before - workspace.marks.live();
      ASSERT_FALSE(workspace.marks.is_broken()) << write_board(board, BoardFormat::json);
      for (const Domino& domino : used) {
        ASSERT_TRUE(workspace.marks.is_live(workshop::slot_of(domino, board.columns())))
            << write_board(board, BoardFormat::json);
      }
      all_rules[random.below(all_rules.size())]->apply(workspace, meter);
    }
  }
  EXPECT_GT(removed, 0);
}

INSTANTIATE_TEST_SUITE_P(Workshop, EachRule, ::testing::Range(std::size_t{0}, all_rules.size()));

TEST(Workshop, ExplainAgreesWithGradeAndWithTheSolver) {
  Random random(52);
  std::map<Grade, int> seen;
  for (int trial = 0; trial < 1200; ++trial) {
    const DominoBoard board = trial < 40    ? generate({5, levels[trial % 4]}, trial)
                              : trial < 600 ? any_domino_board(random, 6)
                                            : any_ruled_board(random, 21, false);
    const Grade grade = grade_of(board);
    ++seen[grade];
    Layout laid = board.rules().given;
    Grade hardest = Grade::trivial;
    for (const Deduction& step : drain(explain(board))) {
      ASSERT_TRUE(step.reason.ends_with('.') && (!step.cells.empty() || !step.pips.empty()));
      hardest = std::max(hardest, step.level);
      if (step.placed) laid.push_back(*step.placed);
    }
    ASSERT_EQ(!find_fault(board, laid), grade <= Grade::extreme);
    if (grade <= Grade::extreme) ASSERT_EQ(hardest, grade);
    if (hardest == Grade::unsolvable) ASSERT_EQ(count_layouts(board), 0);
  }
  EXPECT_GE(seen.size(), 6U);
}

TEST(Workshop, AHintGoesOnFromWhatIsLaid) {
  const DominoBoard board = generate({6, Grade::hard});
  Layout laid = find_layout(board).value_or(Layout());
  const Domino last = laid.back();
  laid.pop_back();
  EXPECT_EQ(explain(board, laid).next().value_or(Deduction()).placed, last);
  EXPECT_THROW(explain(board, {last, last}), InputError);
  EXPECT_THROW(explain(board, {{{0, 0}, {1, 1}}}), InputError);
}

TEST(Workshop, GeneratedPuzzlesMeetTheirRecipe) {
  const PieceBoard ring =
      parse_piece_board("01111110/11111111/11111111/11100111/11100111/11111111/11111111/01111110");
  for (const Grade level : levels) {
    for (const Recipe& recipe :
         {Recipe{4, level, 1}, Recipe{7, level, 2, 1}, Recipe{6, level, 3, 0, ring}}) {
      const DominoBoard board = generate(recipe, 5);
      EXPECT_EQ(count_layouts(board, split_search), 1);
      EXPECT_EQ(grade_of(board), level);
      EXPECT_EQ(grade_of(canonical_form(board)), level);
      EXPECT_EQ(board.pip_of(0), recipe.first_pip);
      EXPECT_EQ(board.at({3, 3}) == DominoBoard::hole, recipe.shape.has_value());
      EXPECT_EQ(generate(recipe, 5), board);
      EXPECT_NE(generate(recipe, 6), board);
      const std::vector<Deduction> steps = drain(explain(board));
      const auto first_hard = std::ranges::find_if(
          steps, [](const Deduction& step) { return step.level >= Grade::hard; });
      EXPECT_TRUE(level < Grade::hard ||
                  std::none_of(steps.begin(), first_hard,
                               [](const Deduction& step) { return step.placed; }));
    }
  }
}

TEST(Workshop, RecipesThatCannotBeMetEnd) {
  EXPECT_THROW(generate({1, Grade::extreme}), InputError);
  EXPECT_THROW(generate({6, Grade::search}), InputError);
  EXPECT_THROW(generate({1, Grade::trivial, 0, 0, PieceBoard(2, 2)}), InputError);
  EXPECT_THROW(generate({1, Grade::trivial, 0, 0, parse_piece_board("1110111")}), InputError);
  EXPECT_THROW(generate({1, Grade::basic, 0, 0, PieceBoard(1, 6)}), LimitReached);
}

// This is why generate refuses them at once.
TEST(Workshop, TheSmallestSetsHaveNoHarderPuzzles) {
  for (const int order : {1, 2}) {
    std::vector<int> pips;
    for (int pip = 0; pip <= order; ++pip) pips.insert(pips.end(), order + 2, pip);
    do {
      const DominoBoard board(order + 1, order + 2, pips);
      const Grade grade = grade_of(board);
      if (grade > Grade::extreme || grade <= levels[order - 1]) continue;
      ASSERT_GE(grade, Grade::hard);
      const std::vector<Deduction> steps = drain(explain(board));
      const auto start = std::ranges::find_if(
          steps, [](const Deduction& step) { return step.placed || step.level >= Grade::hard; });
      ASSERT_TRUE(start->placed);
    } while (std::ranges::next_permutation(pips).found);
  }
}

TEST(Workshop, CanonicalFormSeesThroughSymmetryAndLabels) {
  const DominoBoard form = canonical_form(parse_domino_board("0112/0222/1100"));
  for (const char* same : {"2110/2220/0011", "100/121/021/022", "#####/#3112/#3222/#1133"}) {
    EXPECT_EQ(canonical_form(parse_domino_board(same)), form) << same;
  }
  EXPECT_NE(canonical_form(parse_domino_board("1012/0222/1100")), form);
  EXPECT_EQ(ambiguous_cells(parse_domino_board("000/111")).size(), 6U);
}

}  // namespace
}  // namespace setpiece::testing

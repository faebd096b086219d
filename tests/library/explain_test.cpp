#include <gtest/gtest.h>

#include "ruled_boards.hpp"
#include "workshop/rules.hpp"

namespace setpiece::testing {
namespace {

// Follows a step on marks that know nothing of how it was found.
void replay(const Deduction& step, workshop::Candidates& marks) {
  if (step.placed) marks.lay(workshop::slot_of(*step.placed, marks.columns()));
  for (const Domino& domino : step.removed) {
    ASSERT_TRUE(marks.is_live(workshop::slot_of(domino, marks.columns()))) << step.reason;
    marks.rule_out(workshop::slot_of(domino, marks.columns()));
  }
}

// By whole passes over the board.
std::string_view easiest_rule(const workshop::Candidates& marks) {
  const Options options;
  Meter meter(options);
  workshop::Workspace workspace;
  workspace.marks = marks;
  const workshop::Rule* rule = deduce(workspace, Grade::extreme, meter);
  return rule == nullptr ? "" : rule->name;
}

TEST(Explain, EachStepTakesTheEasiestRule) {
  Random random(54);
  for (int trial = 0; trial < 400; ++trial) {
    const DominoBoard board = trial < 20       ? generate({7, Grade::extreme}, trial)
                              : trial % 2 == 0 ? any_domino_board(random, 12)
                                               : any_ruled_board(random, 21, false);
    workshop::Candidates marks;
    marks.reset(board);
    for (const Deduction& step : drain(explain(board))) {
      if (step.level == Grade::unsolvable) break;
      ASSERT_EQ(step.rule, easiest_rule(marks)) << write_board(board, BoardFormat::json);
      if (step.rule == "odd-region") ASSERT_EQ(step.cells.size() % 2, 1U);
      replay(step, marks);
    }
    ASSERT_EQ(easiest_rule(marks), "");
  }
}

TEST(Explain, LargeBoardsLoseNoLayoutAndMissNoStep) {
  Random random(55);
  int hard_steps = 0;
  for (int trial = 0; trial < 12; ++trial) {
    const DominoBoard board = planted(random, 33 + trial, 34 + trial);
    workshop::Candidates marks;
    marks.reset(board);
    for (const Deduction& step : drain(explain(board))) {
      hard_steps += step.level >= Grade::hard ? 1 : 0;
      replay(step, marks);
    }
    EXPECT_EQ(easiest_rule(marks), "");
    for (const Domino& domino : find_layout(board).value_or(Layout()))
      ASSERT_TRUE(marks.is_live(workshop::slot_of(domino, board.columns())));
  }
  EXPECT_GT(hard_steps, 20);
}

}  // namespace
}  // namespace setpiece::testing

#include "formats/read/tidy_board.hpp"

#include <gtest/gtest.h>

#include <string>

#include "boards.hpp"
#include "setpiece/read.hpp"

namespace setpiece::testing {
namespace {

// A lone board never takes the fast path, so parse_domino_board is its slow twin.
TEST(TidyBoard, IsWhatTheReaderMakesOfTheSameText) {
  Random random(41);
  constexpr std::string_view junk = "0789:/ \t,.-x#\xb0";
  int taken = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    const int order = 2 + trial % 8;
    const DominoBoard board = planted(random, order, order + 1);
    const bool is_spaced = random.chance(50);
    const int first_pip = random.chance(25) ? 1 : 0;
    std::string text;
    for (int cell = 0; const int rank : board.ranks()) {
      text += static_cast<char>('0' + first_pip + rank);
      text += ++cell % board.columns() == 0 ? "\n" : is_spaced ? " " : "";
    }
    const bool is_damaged = random.chance(50);
    if (is_damaged) text[random.below(text.size())] = junk[random.below(junk.size())];
    text += '\n';

    const std::optional<formats::TidyBoard> tidy = formats::read_tidy_board(text + "0");
    if (!is_damaged) ASSERT_EQ(tidy.has_value(), first_pip + order <= 9) << text;
    if (!tidy) continue;
    ++taken;
    ASSERT_EQ(tidy->bytes, text.size());
    ASSERT_EQ(tidy->board, parse_domino_board(text)) << text;
  }
  EXPECT_GT(taken, 1000);
}

}  // namespace
}  // namespace setpiece::testing

#include <gtest/gtest.h>

#include "boards.hpp"
#include "reading.hpp"

namespace setpiece::testing {
namespace {

TEST(Writer, BoardsAndTitlesComeBackWhole) {
  Random random(32);
  for (int trial = 0; trial < 200; ++trial) {
    const DominoBoard board = any_domino_board(random, 18);
    for (const BoardFormat format : {BoardFormat::grid, BoardFormat::json, BoardFormat::pzpr}) {
      if (format == BoardFormat::grid && board.columns() == 1 && board.order() > 9) continue;
      const std::string text = write_board(board, format, "Puzzle \"7\"");
      ASSERT_EQ(read_with(read_plain_dominoes, text, Batch::no), "Puzzle \"7\":" + summary(board))
          << text;
    }
    const DominoBoard wide = planted(random, 1 + trial % 13, 3 + trial % 13);
    ASSERT_EQ(parse_domino_board(write_board(wide, BoardFormat::tatham)), wide);
  }
}

TEST(Writer, NoTitleCanPassForARow) {
  const DominoBoard board(2, 3, {0, 0, 1, 1, 1, 0});
  for (const char* title : {"2026",
                            "0 0 1",
                            "a 0 1",
                            "01/10",
                            "1:001110",
                            "{",
                            "x\n001",
                            "domino-search/1",
                            "a = [[0, 1]]",
                            "see 1:001110",
                            "```text",
                            "0 0 1 // upper",
                            "SAVEFILE:41:Simon",
                            "http://a.example/dominosa.html#1:001110",
                            "30 0 0/1 1 domino-search/0 3:1",
                            "row([1,0]).",
                            R"({"rows":[[0,0]]})",
                            R"({"title":"A","rows":[[0,0]]})",
                            "V1 V2 V3",
                            "A = [0 1; 1 0]",
                            "%PDF-1"}) {
    for (const BoardFormat format :
         {BoardFormat::grid, BoardFormat::json, BoardFormat::tatham, BoardFormat::pzpr})
      EXPECT_EQ(parse_domino_board(write_board(board, format, title)), board) << title;
  }
}

TEST(Writer, PrintableTextHasNoDirectionControlOrNoncharacter) {
  // NOLINTNEXTLINE(misc-misleading-bidirectional): they are what is tested
  for (const std::string unsafe : {"\xe2\x80\xae", "\xe2\x81\xa7", "\u061c", "\u2028", "\u009b",
                                   "\ufffe",  // NOLINT(misc-misleading-bidirectional)
                                   "\ufdd0", "\U0001ffff"}) {
    EXPECT_EQ(printable("a" + unsafe + "한"), "a\ufffd한");
  }
}

TEST(Writer, RefusesWhatAFormatCannotHold) {
  EXPECT_THROW(write_board({1, 6, {0, 0, 0, 1, 1, 1}}, BoardFormat::tatham), InputError);
  EXPECT_THROW(write_board({2, 3, {0, 0, 0, 0, 1, 1}}, BoardFormat::tatham), InputError);
  EXPECT_THROW(write_board({1, 2, {5000, 5000}}, BoardFormat::pzpr), InputError);
}

TEST(Writer, DrawsOutlinesAndSquares) {
  const DominoBoard board = parse_domino_board("0 0 1 #\n1 1 0 #");
  const Layout layout = {{{0, 0}, {0, 1}}, {{0, 2}, {1, 2}}, {{1, 0}, {1, 1}}};
  EXPECT_EQ(draw(board, layout),
            "┌───────┬───┐\n"
            "│ 0   0 │ 1 │\n"
            "├───────┤   │\n"
            "│ 1   1 │ 0 │\n"
            "└───────┴───┘\n");
  EXPECT_EQ(numbered_grid(board, layout), "1 1 2 #\n3 3 2 #\n");
  EXPECT_EQ(draw(parse_piece_board("110#"), Piece::rook, std::array{Cell{0, 0}}),
            "┌────────────┐\n"
            "│ ♜ ░░░ × ███│\n"
            "└────────────┘\n");
  EXPECT_EQ(printable("a\x1b[2J\xff\xe2\x82"), "a\ufffd[2J\ufffd\ufffd");
}

}  // namespace
}  // namespace setpiece::testing

// The reader gives the right board or an error, and never another board.
#include <gtest/gtest.h>

#include "boards.hpp"
#include "reading.hpp"

namespace setpiece::testing {
namespace {

using Cells = std::vector<std::vector<std::string>>;

struct Notation {
  std::string open, separator, close;
  std::string between_rows = "\n";
};

const std::vector<Notation> notations = {
    {"", "", ""},
    {"", " ", ""},
    {"", ",", ""},
    {"", ";", ""},
    {"", "\t", ""},
    {"  ", "  ", " "},
    {"| ", " | ", " |"},
    {"[", ", ", "],"},
    {"{", ",", "}"},
    {"", " ", "", "\n\n"},
    {"", "", "", "/"},
    {"", " ", "", "; "},
    {"\"", "\",\"", "\"", "\r\n"},
};

Cells cells_of(const std::string& summary) {
  Cells cells(1);
  for (const char cell : summary) {
    if (cell == '/') {
      cells.emplace_back();
    } else {
      cells.back().emplace_back(1, cell);
    }
  }
  return cells;
}

std::string written(const Cells& cells, const Notation& notation) {
  std::string text;
  for (const auto& row : cells) {
    text += (&row == cells.data() ? "" : notation.between_rows) + notation.open;
    for (const auto& cell : row) text += (&cell == row.data() ? "" : notation.separator) + cell;
    text += notation.close;
  }
  return text + '\n';
}

template <class List>
auto any_of(Random& random, const List& list) {
  return list[random.below(list.size())];
}

template <class Open>
void expect_board_or_error(Open open, const std::string& text, const std::string& expected) {
  for (const Batch batch : {Batch::no, Batch::yes}) {
    const auto reader = open(source_of(text), batch);
    std::string boards;
    bool has_error = false;
    for (auto entries = reader(); !entries.empty(); entries = reader()) {
      for (const auto& [board, error, title] : entries) {
        has_error |= error.has_value();
        if (board) boards += (boards.empty() ? "" : " ") + summary(*board);
      }
    }
    EXPECT_TRUE(has_error || boards == expected) << text << "gave " << boards;
  }
}

// Calls check(open, cells, notation, board) for seeded boards that are read rightly as they are.
template <class Check>
void for_many_boards(Random& random, Check check) {
  for (int trial = 0; trial < 3000; ++trial) {
    const Notation& notation = any_of(random, notations);
    const auto take = [&](auto open, const std::string& board) {
      const Cells cells = cells_of(board);
      ASSERT_EQ(read_with(open, written(cells, notation), Batch::no), board)
          << written(cells, notation);
      check(open, cells, notation, board);
    };
    const int order = 1 + static_cast<int>(random.below(4));
    const int rows = 2 + static_cast<int>(random.below(4));
    const int columns = 2 + static_cast<int>(random.below(6));
    if (trial % 3 == 0) {
      take(read_plain_dominoes, summary(planted(random, order + 1, order + 2)));
    } else {
      take(read_piece_boards, summary(random_squares(random, rows, columns, 60, trial % 2 * 10)));
    }
  }
}

TEST(Grammar, ADamagedRowGivesTheBoardOrAnError) {
  const std::vector<std::string> characters = {"W", "Q", "?",  "l", "O", "o", "_",
                                               "é", "■", "가", "/", ":", "("};
  const std::vector<std::string> words = {"nan", "None",  "NA", "n/a", "oops",
                                          "0.5", "#REF!", "WW", "?",   "Q"};
  Random random(33);
  for_many_boards(
      random, [&](auto open, Cells cells, const Notation& notation, const std::string& board) {
        auto& row = cells[random.below(2) == 0 ? 0 : random.below(cells.size())];
        const auto& junk = notation.separator.empty() || random.below(2) == 0 ? characters : words;
        const int share = 1 + random.below(4);
        for (auto& cell : row) {
          if (random.below(4) < share) cell = any_of(random, junk);
        }
        expect_board_or_error(open, written(cells, notation), board);
      });
}

TEST(Grammar, ATitleGivesTheSameBoardOrAnError) {
  const std::vector<std::string> parts = {
      "Puzzle", "Day", "no.",   "x", "A", "B",   "V1", "V2",  "1",    "0",  "2", "12", "101",
      "1.0",    "1/2", "12:30", "#", "*", ".",   "-",  "[",   "]",    "(",  ")", "{",  "}",
      "\"",     "|",   ",",     ";", "=", "```", "%",  "nan", "퍼즐", "\t", "\n"};
  Random random(34);
  for_many_boards(random, [&](auto open, const Cells& cells, const Notation& notation,
                              const std::string& board) {
    // Each line has a word, since one of cells alone is a row.
    std::string title;
    for (std::uint64_t count = random.below(7); count > 0; --count) {
      const std::string part = any_of(random, parts);
      title += part == "\n" ? "end\n" : part + (random.below(3) == 0 ? "" : " ");
    }
    title.insert(random.below(2) == 0 ? title.rfind('\n') + 1 : title.size(), " Sunday ");
    expect_board_or_error(open, title + '\n' + written(cells, notation), board);
  });
}

TEST(Grammar, ATitleLikeARowNeedsSomethingToSettleIt) {
  expect_reads(read_piece_boards, Batch::no,
               {
                   {"Easy\n1011\n0110\n", "1.1"},
                   {"nan,,\n1,1,1\n0,1,1\n", "1.1"},
                   {"Easy,,\n1,,1\n1,1,1\n", "1.1"},
                   {"Easy\n\n1011\n\n0110\n", "1.1"},
                   {"Easy\n\n1011\n0110\n", "Easy:1011/0110"},
                   {"Easy\n2 4\n1011\n0110\n", "Easy:1011/0110"},
                   {"Easy,,\n1,0,1\n1,1,1\n", "Easy:101/111"},
                   {"Easy one,,\n1,,1\n1,1,1\n", "Easy one:101/111"},
                   {"Puzzle title 1 0\n1 0\n0 1\n", "Puzzle title 1 0:10/01"},
               });
  expect_reads(read_plain_dominoes, Batch::no,
               {{"My first one\n0 0 1\n1 1 0\n", "My first one:001/110"},
                {"one two three four five six\n0 0 1 1 1 0\n", "1.1"}});
}

TEST(Grammar, AnEmptyRowIsHolesOrBlankOrAnError) {
  expect_reads(read_piece_boards, Batch::no,
               {
                   {"1,,1\n,,\n1,1,1\n", "101/000/111"},
                   {"1\t\t1\n\t\t\n\t\t\n1\t1\t1\n", "101/000/000/111"},
                   {"| 1 |   |\n|   |   |\n| 1 | 1 |\n", "10/00/11"},
                   {"1,1,1\n,,\n1,1,1\n", "2.1"},
                   {"1,0,1\n,,\n1,1,1\n", "2.1"},
                   {"3 3\n1,1,1\n,,\n1,1,1\n", "111/000/111"},
                   {"2 3\n1,1,1\n,,\n1,1,1\n", "111/111"},
                   {",,\n1,0,1\n1,1,1\n,,\n,,\n", "101/111"},
                   {"1 0\n\t\n1 1\n", "10/11"},
                   {",0,1,2\n0,1,1,1\n1,,,\n2,1,,1\n", "111/000/101"},
               });
  expect_reads(read_piece_boards, Batch::yes,
               {{"1,0,1\n1,1,1\n,,\n1,1,1\n0,1,1\n", "101/111 111/011"},
                {"1,,1\n1,1,1\n,,\n1,1,1\n,1,1\n", "3.1"},
                {"1,,1\n1,1,1\n,,\nNext one,,\n1,1,1\n,1,1\n", "101/111 Next one:111/011"}});
  expect_reads(read_plain_dominoes, Batch::no,
               {{"0,0,1\n,,\n1,1,0\n", "001/110"},
                {"0,0,,\n,,,\n1,1,1,0\n", "00##/####/1110"},
                {"0,0,#,#\n,,,\n1,1,1,0\n", "2.1"}});
  expect_reads(read_plain_dominoes, Batch::yes,
               {{"0,0,1\n1,1,0\n,,\n0,1,1\n0,0,1\n", "001/110 011/001"}});
}

TEST(Grammar, TextWithTwoReadingsIsRefused) {
  expect_reads(read_piece_boards, Batch::no,
               {
                   {"1 . .\n1 1 1\n", "1.1"},
                   {std::string(100, '1') + '\n' + std::string(100, '.') + '\n', "1.1"},
                   {"[['1', '.']]", "1.2"},
                   {"1.0\n0.0\n", "1.1"},
                   {"1 0 1, 0 1 0, 1 1 1\n", "1.6"},
                   {",0,1\n0,1,1\n1,1,0\n", "1.1"},
                   {",0,1,2\n0,1,1,1\n5,1,1,0\n", "3.1"},
                   {"101\n\n1 1 0\n1 1 1\n", "1.1"},
                   {"|0|1|\n|-|-|\n|1|1|\n", "1.1"},
                   {"| 1 | 1 |\n| 1 | 0 |\n| - | - |\n", "3.3"},
                   {"|,|\n1,1\n1,1\n", "1.1"},
                   {"0,1,2\n1,0,1\n", "1.1"},
                   {"[\n#REF! 1\n1 1\n]", "2.1"},
                   // Each of these has only one.
                   {"[# 1 1\n# 0 1\n1 1 1]", "#11/#01/111"},
                   {"[X true; . false]", "#1/10"},
                   {"A B\n0 1 1\n1 1 0\n", "A B:011/110"},
                   {"a,b\n1,0\n0,1\n", "10/01"},
                   {",a,b\n0,1,1\n1,1,0\n", "11/10"},
                   {"1 . 0\n1 1 1\n", "110/111"},
                   {"0.0\n...\n", "010/111"},
                   {"1.0,,\n1.0,0.0,1.0\n", "100/101"},
                   {"1, 0 1\n1 1 1\n", "101/111"},
                   {",0,1\n1,1,1\n", "001/111"},
                   {",0,1\n0,1,1\n1,1,0\n2,0,1\n", "11/10/01"},
               });
  expect_reads(read_piece_boards, Batch::yes, {{"101\n\n111\n000\n", "101 111/000"}});
  expect_reads(read_plain_dominoes, Batch::no,
               {{",0,1,2\n0,0,1,1\n1,2,2,2\n,0,,\n", "#012/0011/1222/#0##"}});
}

TEST(Grammar, AKindOfFileThatIsNotReadIsNamed) {
  for (const auto& [text, words] : Examples{{"%%MatrixMarket matrix\n1 1\n1\n", "Matrix Market"},
                                            {std::string("\x93NUMPY\x01\0", 8), ".npy"},
                                            {"PK\x03\x04", ".xlsx"}}) {
    const auto entries = read_piece_boards(source_of(text))();
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, words, entries.at(0).error.value().what());
  }
}

}  // namespace
}  // namespace setpiece::testing

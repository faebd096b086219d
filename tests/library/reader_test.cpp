#include <gtest/gtest.h>

#include "boards.hpp"
#include "formats/read/pack_row.hpp"
#include "reading.hpp"
#include "targets.hpp"

namespace setpiece::testing {
namespace {

TEST(Reader, PieceBoardsAsPeopleSaveThem) {
  expect_reads(read_piece_boards, Batch::no,
               {
                   {"1 0 #\n. x 1\n", "10#/1#1"},
                   {"\xef\xbb\xbf"
                    "2 3\r\n 1\xc2\xa0"
                    "0 * \r\n\r\n\t1 X 1\r\n",
                    "10#/1#1"},
                   {"10#\r1#1\r", "10#/1#1"},
                   {"\t101\n\t011\t\n", "101/011"},
                   {"\"1\",\"0\"\n\"1\", \"1\"\n", "10/11"},
                   {",1,,1,\n,,1,1,\n,,,,\n", "101/011"},
                   {"1\t\t\n\t1\t1\n", "100/011"},
                   {"1,0,1,\n0,1,1\n", "101/011"},
                   {"1,0,1\n0,1,1,\n", "101/011"},
                   {"2;;\n1;0;\n0;1;\n", "10/01"},
                   {"2 2\n1,\n1,\n", "10/10"},
                   {"My board,,\nDay 1\n101\n011", "My board Day 1:101/011"},
                   {"2\nSmall\n10\n01", "Small:10/01"},
                   {"1\n0\n", "0"},
                   {"1\n1\n0\n", "1/1/0"},
                   {"1 1\n1\n", "1"},
                   {"11\n01\n", "11/01"},
                   {"1 1\n0 1\n", "11/01"},
                   {"1011\n", "1011"},
                   {"10\n\n01\n\n11\n", "10/01/11"},
                   {"10/01\tA\n1 1/0 #\n", "A:10/01 11/0#"},
                   {R"({"title":"T","x":{},"rows":[[1,null],["#",0]]})", "T:10/#0"},
               });
}

TEST(Reader, PieceErrorsPointAtTheCause) {
  expect_reads(read_piece_boards, Batch::no,
               {
                   {"", "1.1"},
                   {"just words\n", "1.1"},
                   {"5\n", "1.1"},
                   {"3\n1 1 1\n1 1 1\n", "1.1"},
                   {"1 1 1\n1 O 1\n", "2.3"},
                   {"1 l 1\n1 1 1\n", "1.3"},
                   {"2 2 2\n1 1 1\n", "1.1"},
                   {"about 1,1,0,1\n1,1,1,1\n", "1.1"},
                   {"1 1 0 1 (top row)\n1 1 1 1\n", "1.9"},
                   {"n/a,1,0,1\n1,1,1,1\n", "1.1"},
                   {"1.0,0.5\n1.0,1.0\n", "1.5"},
                   {"1l11\n1111\n", "1.2"},
                   {"1121\n1111\n", "1.3"},
                   {"1 1 1\n1 1\n1 1 1\n", "2.4"},
                   {"1 1 1\n1 1 1 0\n", "2.7"},
                   {"11011\n0100\n", "2.5"},
                   {"111\n111\nThe end\n", "3.1"},
                   {"1 1 1\n1 / 1\n1 1 1\n", "2.3"},
                   {"101\n011\n\n101\n011\n", "4.1"},
                   {"40000\n1 1 1\n", "1.1"},
                   {"99999999999999999999999 2\n1 1 1\n", "1.1"},
                   {std::string("\xff\xfe"
                                "1\0\n\0",
                                6),
                    "1.1"},
                   {"caf\xe9\n101\n", "1.4"},
                   {"101/01\n", "1.7"},
                   {R"({"rows":[[1,2]]})", "1.1"},
                   {R"({"rows":[[1,]]})", "1.13"},
                   {"1:000111\n", "1.1"},
               });
}

TEST(Reader, BatchesStayAlignedAroundErrors) {
  expect_reads(read_piece_boards, Batch::yes,
               {
                   {"101\n011\n\n\n111\n000\n", "101/011 111/000"},
                   {"1 0 1\n0 1 1\n\n1 1 1\n0 0 0\n", "101/011 111/000"},
                   {"2\n10\n\n01\n2\n11\n11\n1\n1\n2\n00\n00\n", "10/01 11/11 1 00/00"},
                   {"One\n\n101\n011\n\nNext\n111\n000\n", "One:101/011 Next:111/000"},
                   {"101\n\n011\n\n111\n000\n", "101/011 111/000"},
                   {"First\n101\n\n011\n\nNext\n\n111\n\n000\n", "First:101/011 Next:111/000"},
                   {"101\n0O1\n111\n\n111\n000\n", "2.2 111/000"},
                   {"1 3 2\n4 5 6\n\n111\n000\n", "1.3 111/000"},
                   {"3\n1 1 1\n1 1 1\n\n2\n1 1\n0 0\n", "1.1 11/00"},
                   {"3\n111\n111\n111\n111\n\n101\n011\n", "111/111/111 5.1 101/011"},
                   {"101\n011\n11/00\n111\n000", "101/011 11/00 111/000"},
                   {"caf\xe9\n101\n011\n\n111\n000\n", "1.4 111/000"},
               });
}

TEST(Reader, DominoBoards) {
  expect_reads(read_plain_dominoes, Batch::no,
               {
                   {"0 0 1\n1 1 0\n", "001/110"},
                   {"1\n001\n110\n", "001/110"},
                   {"2\n112\n221\n", "112/221"},
                   {"3 2\n0 0\n1 1\n1 0\n", "00/11/10"},
                   {"2,,\n0,0,1\n1,1,0\n", "001/110"},
                   {"0 0 . 1\n# 1 1 0\n", "00#1/#110"},
                   {"10,,\n10,10,11\n,11,11\n", "[10]##/[10][10][11]/#[11][11]"},
                   {"001\n110\n\n", "001/110"},
                   {"00\n01\n\n11\n11\n22\n22\n", "4.1"},
                   {"00\n00\n\n11\n11\n22\n22\n", "00/00/11/11/22/22"},
                   {"7\n001\n110\n", "1.1"},
                   {"0 0 1\n1 7 0\n", "2.3"},
                   {"0 0 1\n1 -2 0\n", "2.3"},
                   {"0 0 1\n1 99999999999 0\n", "2.3"},
                   {"0 0 1 1\n1 1 0 0\n", "1.1"},
                   {"1dh:001110\tT\n", "T:001/110"},
                   {"1:00111\n", "1.8"},
                   {"1:001112\n", "1.8"},
                   {"2001:0\n", "1.1"},
                   {"https://puzz.link/p?domino-search/4/2/00g1g110", "00#1/#110"},
                   {"domino-search/99999/99999/z", "1.1"},
               });
  expect_reads(read_plain_dominoes, Batch::yes,
               {
                   {"1\n0 0 1\n\n1 1 0\n\n0 1 1\n0 0 1\n", "001/110 011/001"},
                   {"1\n001\n110\n1\n011\n001\n", "001/110 011/001"},
               });
}

TEST(Reader, NoRowIsDroppedAsATitle) {
  const Examples examples = {
      {"1 0 // upper\n0 1\n", "1.5"}, {"1 0 is the upper row\n0 1\n", "1.5"},
      {"upper: 1 0\n0 1\n", "1.1"},   {"upper: 101\n011\n", "1.1"},
      {"101 upper\n011\n", "1.1"},    {"101<-here\n011\n", "1.4"},
      {"1 // upper\n1\n", "1.3"},     {"I O I\n0 1 1\n", "1.1"},
      {"lOl\n011\n", "1.1"},          {"□■□\n011\n", "1.1"},
      {"B - B\n0 1 1\n", "1.1"},      {"1 0 // r1\n0 1\n", "1.5"},
  };
  expect_reads(read_piece_boards, Batch::no, examples);
  expect_reads(read_piece_boards, Batch::yes, examples);
  expect_reads(read_piece_boards, Batch::yes,
               {{"11\n00\n1 1 // last\n\n101\n011\n", "3.5 101/011"},
                {"2\n2\n10\n01\n3\n111\n101\n111\n", "1.1 111/101/111"}});
  expect_reads(read_plain_dominoes, Batch::no, {{"0 0 1 // upper\n1 1 0\n", "1.7"}});
}

TEST(Reader, NoBoardIsDroppedAsATitle) {
  expect_reads(read_piece_boards, Batch::no,
               {{"10/01 // easy\n11/00\n", "1.1 11/00"}, {"1ll/011\n11/00\n", "1.1 11/00"}});
  expect_reads(read_plain_dominoes, Batch::no,
               {
                   {"1:011001 easy\n1:000111\n", "1.1 000/111"},
                   {"see 1:011001\n000\n111\n", "1.1"},
                   {"https://a.example/p?other/3/2/x\n1:000111\n", "1.1 000/111"},
                   {"try [[0,1,1],[0,0,1]]\n1:000111\n", "1.1 000/111"},
               });
}

TEST(Reader, RealTitlesAreKept) {
  for (const std::string title :
       {"Puzzle 12", "Day 3 part 1", "Puzzle 101", "# Sunday", "1. Warm-up", "[1] Easy",
        "(a) First", "[[Notes]]", "Round 1:30", "Puzzle 1/2", "100% fun", "Puzzle (hard)",
        "Version 1.0", "8x8", "https://a.example/puzzles", "Part B"}) {
    expect_reads(
        read_piece_boards, Batch::no,
        {{title + "\n1 0 1\n0 1 1\n", title + ":101/011"}, {title + "\n10/01", title + ":10/01"}});
  }
  // The rows are a whole set, so these are no part of it.
  for (const std::string title : {"3 2 1 and off we go", "7 -- the seventh", "2026 <spring>"}) {
    expect_reads(read_plain_dominoes, Batch::no,
                 {{title + "\n0 0 1\n1 1 0\n", title + ":001/110"}});
  }
}

TEST(Reader, TitlesThatStartLikeAnotherFormAreKept) {
  for (const std::string title : {"Oh no :(", "Day 2: (# 3)", "Notes: [[]]", "Puzzle title ["}) {
    for (const Batch batch : {Batch::no, Batch::yes}) {
      expect_reads(read_plain_dominoes, batch,
                   {{title + "\n0 0 1\n1 1 0\n", title + ":001/110"},
                    {title + "\r\n0 0 1\r\n1 1 0", title + ":001/110"}});
    }
  }
  expect_reads(read_plain_dominoes, Batch::no,
               {{"a = [\n[0, 0, 1],\n[1, 1, 0]]", "001/110"},
                {"a = [[0 0\n 1\n ]\n [1 1 0]]", "001/110"},
                {"a = [[0, 0]]\n0 0 1\n1 1 0", "00 001/110"}});
}

TEST(Reader, BoardsAsProgramsPrintThem) {
  for (const char* text : {
           "[[1, 0, 1], [0, 1, 0]]",
           "((1, 0, 1), (0, 1, 0))\n",
           "[(1, 0, 1),\r\n (0, 1, 0)]\r\n",
           "[[1 0 1]\n [0 1 0]]\n",
           "[[1. 0. 1.]\n [0. 1.\n  0.]]\n",
           "array([[1, 0, 1],\n       [0, 1, 0]],\n      dtype=int8)\n",
           "[array([1, 0, 1]), array([0, 1, 0], dtype=uint8)]",
           "[[np.int64(1), np.int64(0), np.int64(1)], [0, 1, 0]]",
           "grid = np.array([  # small\n    [1, 0, 1],  # upper\n    [0, 1, 0],\n])\n",
           "puzzle(7, [[1,0,1],\n  [0,1,0]]). % small\n",
           "row(1, [1,0,1]).\nrow(2, [0,1,0]).\n",
           "int a[2][3] = {{1, 0, 1}, {0, 1, 0}};",
           "[1, 0, 1]\n[0, 1, 0]\n",
           "{1, 0, 1},\n{0, 1, 0},\n",
           "var grid = new int[,] {\n  {1,0,1},\n  {0,1,0}\n};\n",
           "int[][] a = new int[][]{{1, 0, 1}, {0, 1, 0}};",
           "var a = new int[][] {\n  new int[] {1, 0, 1},\n  new[] {0, 1, 0},\n};",
           "grid := [][]int{\n\t{1, 0, 1},\n\t[]int{0, 1, 0},\n}\n",
           "vector<vector<int>> a{{1, 0, 1}, {0, 1, 0}};",
           "let a = vec![vec![1, 0, 1], vec![0, 1, 0]];",
           "{\n  {1, 0, 1},\n  {0, 1, 0}\n};\n",
           "{\"101\", \"010\"};\n",
           "A = [1 0 1; 0 1 0];",
           "[1,0,1;0,1,0]",
           "A = [\n  1 0 1\n  0 1 0\n]\n",
           "A = [1, 0, 1;  % upper\n     0, 1, 0];\n",
           "1 0 1; 0 1 0",
           "1, 0, 1; 0, 1, 0;\n",
           ",0,1,2\n0,1,0,1\n1,0,1,0\n",
           "\t0\t1\t2\n0\t1.0\t0.0\t1.0\n1\t0.0\t1.0\t0.0\n",
           ",mon,tue,wed\n0,1,0,1\n1,0,1,0\n",
           "   0  1  2\n0  1  0  1\n1  0  1  0\n",
           "|    | 0 | 1 | 2 |\n|---:|--:|--:|--:|\n|  0 | 1 | 0 | 1 |\n|  1 | 0 | 1 | 0 |\n",
           "\"V1\",\"V2\",\"V3\"\n1,0,1\n0,1,0\n",
           "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,0,1\n\"2\",0,1,0\n",
           "\"V1\" \"V2\" \"V3\"\n\"1\" 1 0 1\n\"2\" 0 1 0\n",
           "A B C\n1 0 1\n0 1 0\n",
           "['101', '010']",
           "[['1', '0', '1'], ['0', '1', '0']]",
           "\ufeff[\n\u00a0[\n  1,\n  0,\n  1\n ],\n [0, 1, 0]\n]\n",
           "{\n  \"rows\": [\n    [1, 0, 1.0],\n    \"010\"\n  ]\n}\n",
           "1.00e+00 0.00e+00 1.00e+00\n-0.00e+00 1.00e+00 0.00e+00\n",
           "1.0,0.0,1.0\n0.0,1.0,0.0\n",
           "```text\n1 0 1\n0 1 0\n```\n",
           "```python\n[[1, 0, 1], [0, 1, 0]]\n```\n",
           "| c1 | c2 | c3 |\n|:-:|---|--|\n| 1 | 0 | 1 |\n| 0 | 1 | 0 |\n",
           "+---+---+---+\n| 1 | 0 | 1 |\n+---+---+---+\n| 0 | 1 | 0 |\n+---+---+---+\n",
       }) {
    for (const Batch batch : {Batch::no, Batch::yes}) {
      expect_reads(read_piece_boards, batch, {{text, "101/010"}});
      expect_reads(read_plain_dominoes, batch, {{text, "101/010"}});
    }
  }
  expect_reads(read_piece_boards, Batch::no,
               {
                   {"[[ True False]\n [False  True]]", "10/01"},
                   {"Small\n[['#', None], ['.', 1]]\n[[1], [0]]\tTall", "Small:#0/11 Tall:1/0"},
                   {"[[[1, 0]], [[0, 1]]]", "10 01"},
                   {"| 1 | 0 |\n| 0 | 1 |", "10/01"},
                   {"(1, 3)\n[1, 0, 1]", "101"},
                   {"[\n {\"rows\": [[1]], \"title\": \"A\"},\n {\"rows\": [[0]]}\n]", "A:1 0"},
               });
  expect_reads(read_plain_dominoes, Batch::no,
               {
                   {"[[0, 0, -1, 1], [-1, 1, 1, 0]]", "00#1/#110"},
                   {"0 0 -1.0 1\n-1 1 1 0", "00#1/#110"},
                   {"1.0e+01 1.0e+01 1.1e+01\n11 11 10", "[10][10][11]/[11][11][10]"},
                   {"https://a.example/dominosa.html#1dt%3A011001", "011/001"},
                   {"[Play](https://a.example/dominosa.html#1:011001)", "011/001"},
                   {"https://a.example/p?domino-search_edit/v:/3/2/011001", "011/001"},
                   {"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :8:Dominosa\n"
                    "PARAMS  :1:6\nCPARAMS :3:1db\nDESC    :6:011001\nMOVE    :4:D0,1\n1:000111",
                    "011/001 000/111"},
               });
}

TEST(Reader, ABrokenListGivesOneErrorAndSparesTheNextBoard) {
  for (const auto& [text, location] : Examples{
           {"[[1, 0], [1]]", "1.10"},
           {"[[1, 0],\n [1, 2],\n [1, 1]]", "2.6"},
           {"[[1, 0],\n [1, 1),\n [1, 1]]", "2.7"},
           {"[[1,, 0]]", "1.5"},
           {"[[1, 0], 1]", "1.10"},
           {"[[1, 0], [1, 1]", "1.1"},
           {"[[1, 0]].T", "1.9"},
           {"[1 0; 0]", "1.7"},
           {"[1, 0,\n 0, 1]", "1.2"},
           {"{\n \"rows\": [\n  [1, 0]\n  [1, 1]\n ]\n}", "4.3"},
       }) {
    expect_reads(read_piece_boards, Batch::no, {{text + "\n[[0, 1]]\n", location + " 01"}});
  }
  expect_reads(read_piece_boards, Batch::no,
               {{"{\"rows\":[[1,0]\n{\n\"rows\":[[\n0,\n1]]}", "1.15 01"}});
}

TEST(Reader, GridsJoinedWithNoBlankLine) {
  const std::string small = "0 0 1\n1 1 0\n";
  const std::string large = "0 1 1 2\n0 2 2 2\n1 1 0 0\n";
  expect_reads(read_plain_dominoes, Batch::yes,
               {
                   {small + large + small, "001/110 0112/0222/1100 001/110"},
                   {"Sunday\n" + large + large, "Sunday:0112/0222/1100 0112/0222/1100"},
                   // As many cells as a double-2 set has.
                   {small + small, "001/110 001/110"},
                   // Its first two rows are a set, but so is the whole.
                   {small + "2 2 0\n1 2 2\n", "001/110/220/122"},
                   {"0 1 1 2\n0 2 2 2\n1 1 0\n", "3.6"},
               });
}

TEST(Reader, TheOddRowIsBlamed) {
  expect_reads(read_piece_boards, Batch::no,
               {
                   {"3\n1 1\n1 1 1\n1 1 1\n", "2.1"},
                   {"2 3\n1 1 1 1\n1 1 1\n", "2.1"},
                   {"1 1 1 1\n1 1 1\n1 1 1\n", "1.1"},
                   {"3\n1 1 1\n1 1\n1 1\n", "3.4"},
               });
}

TEST(Reader, DoubtfulTextGetsAMessageThatNamesTheCause) {
  const auto message_for = [](auto open, std::string_view text) {
    const auto error = open(source_of(text), Batch::no)().at(0).error;
    return std::string(error ? error->what() : "none");
  };
  for (const auto& [text, words] : Examples{{"1 -1\n1 1", "a hole or a wall"},
                                            {"[[1, -1]]", "a hole or a wall"},
                                            {R"({"rows":[[1,-1]]})", "a hole or a wall"},
                                            {"1,0;0,0\n1,0;1,0", "decimal comma"},
                                            {"[[1 ... 1]]", "left out"}}) {
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, words, message_for(read_piece_boards, text));
  }
  for (const auto& [text, words] : Examples{{"9#31415", "seed"},
                                            {"https://a.example/dominosa.html#6%2377", "seed"},
                                            {"0 0 1\n1 1.00000000000000000001 0", "line 2"},
                                            {"SAVEFILE:41:S\nGAME    :3:Net\n", "'Net'"}}) {
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, words, message_for(read_plain_dominoes, text));
  }
}

TEST(Reader, ResultsAsOtherProgramsWriteThem) {
  const Layout layout = {{{0, 0}, {0, 1}}, {{0, 2}, {1, 2}}, {{1, 0}, {1, 1}}};
  for (const char* text : {"```\n1.0 1.0 2.0\n3.0 3.0 2.0\n```", "|1|1|2|\n|-|-|-|\n|3|3|2|",
                           "{\n\"dominoes\":[[[0.0,0],[0,1]],[[0,2],[1,2.0]],\n[[1,0],[1,1]]]}"}) {
    EXPECT_EQ(std::get<Layout>(parse_claims(text).at(0)), layout) << text;
  }
}

TEST(Reader, WideRowsReadTheSameCleanOrMessy) {
  Random random(31);
  for (int trial = 0; trial < 100; ++trial) {
    const PieceBoard board = random_squares(random, 3, 3 + random.below(300), 60, trial % 3);
    const std::string separator = std::array{"", " ", ",", "\t", "  ", "\xc2\xa0"}[trial % 6];
    std::string text = trial % 2 == 0 ? "3 " + std::to_string(board.columns()) + '\n' : "";
    for (const char cell : summary(board)) {
      if (cell != '/' && !text.empty() && text.back() != '\n') text += separator;
      text += cell == '/' ? "\r\n" : std::string(1, cell == '#' ? "#*Xx"[random.below(4)] : cell);
    }
    ASSERT_EQ(parse_piece_board(text), board);
    const std::size_t spoilt =
        text.find_last_of("01", text.size() - 1 - random.below(board.columns() / 2));
    text[spoilt] = '2';
    ASSERT_THROW(parse_piece_board(text), ParseError);
  }
}

TEST(Reader, VectorAndPlainRowPackingAgreeOnEveryByte) {
  for (const char separator : {'\0', ' '}) {
    for (int byte = 0; byte < 256; ++byte) {
      for (const std::size_t at : {0, 33, 62, 127}) {
        std::string text;
        for (int cell = 0; cell < 150; ++cell)
          (text += "10#"[cell % 3]).append(separator / ' ', separator);
        text[at] = static_cast<char>(byte);
        std::array<std::array<Word, 3>, 4> bits = {};
        const formats::CleanRow row = {text.data(), 150, separator};
        for (const Target target : targets_here()) {
          ASSERT_EQ(pack_row(row, bits[0].data(), bits[1].data(), target).is_clean,
                    pack_row_plainly(row, bits[2].data(), bits[3].data()).is_clean);
          ASSERT_EQ(bits[0], bits[2]);
          ASSERT_EQ(bits[1], bits[3]);
        }
      }
    }
  }
}

}  // namespace
}  // namespace setpiece::testing

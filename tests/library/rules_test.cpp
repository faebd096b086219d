#include <gtest/gtest.h>

#include "ruled_boards.hpp"

namespace setpiece::testing {
namespace {

std::string error_in(std::string_view text, const DominoRules& rules = {}) {
  try {
    parse_domino_board(text, rules);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

TEST(Rules, ThePublishedExamples) {
  EXPECT_EQ(count_layouts(parse_domino_board("0 1/0 2/1 2", {.no_doubles = true})), 1);
  EXPECT_EQ(count_layouts(parse_domino_board("0 0 1 1/0 0 1 1/0 1 0 1", {.copies = 2})), 10);
  EXPECT_EQ(count_layouts(parse_domino_board("7 3/3 7", {.set = {{3, 7}, {7, 3}}})), 2);
}

TEST(Rules, EveryCallAgreesWithAPlainSearchOfTheRules) {
  int rich = 0;
  for (int trial = 0; trial < 1200; ++trial) {
    Random random(31, trial);
    const DominoBoard board = any_ruled_board(random);
    const std::string json = write_board(board, BoardFormat::json);
    SCOPED_TRACE(json);
    const std::vector<Layout> layouts = layouts_by_the_rules(board);
    rich += layouts.size() > 1 ? 1 : 0;
    ASSERT_EQ(parse_domino_board(json), board);
    ASSERT_EQ(count_layouts(board), layouts.size());
    ASSERT_EQ(count_layouts_of_each(std::span(&board, 1)).front(), layouts.size());
    ASSERT_EQ(count_covers(parse_cover_problem(write_board(board, BoardFormat::dlx))),
              layouts.size());
    ASSERT_EQ(sorted(drain(list_layouts(board))), layouts);
    ASSERT_EQ(sorted(drain(list_layouts(board, plain_search))), layouts);
    std::string proof;
    prove_count(board, [&](std::string_view text) { proof += text; });
    ASSERT_EQ(check_proof(board, source_of(proof)).count, std::to_string(layouts.size())) << proof;

    const std::optional<Layout> one = find_layout(board);
    ASSERT_EQ(one && std::ranges::binary_search(layouts, *one), !layouts.empty());
    if (!one) continue;
    const Claim key = parse_claims(numbered_grid(board, *one)).front();
    if (std::ranges::count(board.ranks(), DominoBoard::hole) == 0)
      ASSERT_EQ(find_fault(board, std::get<Layout>(key)), std::nullopt);
  }
  EXPECT_GT(rich, 300);
}

TEST(Rules, ALayoutPassesJustWhenItKeepsTheRules) {
  int refused = 0;
  for (int trial = 0; trial < 300; ++trial) {
    Random random(32, trial);
    const DominoBoard board = any_ruled_board(random, 10);
    const std::vector<Layout> layouts = layouts_by_the_rules(board);
    std::vector<int> blank;
    for (const int rank : board.ranks()) blank.push_back(std::min(rank, 0));
    const auto copies = static_cast<int>(pip_cells_of(board) / 2);
    for (const Layout& tiling :
         layouts_by_the_rules({board.rows(), board.columns(), blank, {copies}})) {
      ASSERT_EQ(!find_fault(board, tiling), std::ranges::binary_search(layouts, tiling));
      refused += find_fault(board, tiling) ? 1 : 0;
    }
  }
  EXPECT_GT(refused, 1000);
}

TEST(Rules, AMessageNamesTheOptionThatWouldFit) {
  EXPECT_TRUE(error_in("0 1/0 2/1 2").ends_with("the pips would fit --no-doubles"));
  EXPECT_TRUE(error_in("0011/0011/0101/0011/0011/0101")
                  .ends_with("would fit --copies 4, or --copies 12 --no-doubles"));
  EXPECT_TRUE(error_in("0 1/1 2").ends_with("--set"));
  EXPECT_TRUE(error_in("001/110", {.copies = 2}).find("would fit one full set") !=
              std::string::npos);
  EXPECT_NE(
      describe_imbalance(parse_domino_board("0011/0011/0101")).value_or("").find("--copies 2"),
      std::string::npos);
}

TEST(Rules, RulesThatMakeNoSenseAreRefused) {
  const auto fails = [](const std::string& rules, const std::string& reason) {
    const std::string error =
        error_in(R"({"rows": [[0,0,1,null],[1,1,0,null]], "rules": )" + rules + "}");
    EXPECT_NE(error.find(reason), std::string::npos) << rules << ": " << error;
  };
  fails(R"({"given": "r1c1-r2c2"})", "not on two neighbouring cells");
  fails(R"({"given": [[[0,0],[0,1]], "r1c2-r2c2"]})", "r1c1-r1c2 and r1c2-r2c2 overlap");
  fails(R"({"given": "R1C2 - r1c1", "wall": ["r1c1-r1c2"]})", "across a wall");
  fails(R"({"walls": "r2c1-r3c1"})", "off the board");
  fails(R"({"walls": [[[0,2147483647],[0,0]]]})", "off the board");
  fails(R"({"walls": "r1c3-r1c4"})", "on a hole");
  fails(R"({"walls": "r0c0-r0c1"})", "counting from 1");
  fails(R"({"walls": [[0,1]]})", "expected a cell");
  fails(R"({"copies": 0})", "from 1 to");
  fails(R"({"copies": "2"})", "a whole number");
  fails(R"({"copies": 2})", "expected 4 (2 double-0 sets) or 12");
  fails(R"({"set": "0-0,0-1"})", "expected 4 for a set of 2");
  fails(R"({"set": [[0,0],[0,2],[2,2]]})", "the pip 1, which no domino");
  fails(R"({"set": "0-0 0-1 1-1", "no-doubles": true})", "it lists 0-0");
  fails(R"({"doubles": false})", "no_doubles");
}

TEST(Rules, NoClueIsDropped) {
  for (const auto& [fields, words] : std::vector<std::pair<std::string, std::string>>{
           {R"("rules": {"wals": "r1c1-r1c2"})", "'wals': there is no such rule"},
           {R"("rules": {"clues": {"walls": "r1c1-r1c2"}})", "'clues'"},
           {R"("rules": {"walls": "r1c1-r1c2", "walls": []})", "'walls' twice"},
           {R"("rules": [{"walls": "r1c1-r1c2"}])", "as \"rules\""},
           {R"("rules": "no doubles")", "as \"rules\""},
           {R"("walls": "r1c1-r1c2")", "'walls' outside"},
           {R"("noDoubles": true)", "'noDoubles' outside"},
           {R"("Rule": {"given": [[[0,0],[0,1]]]})", "'given' outside"},
       }) {
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, words,
                        error_in(R"({"rows": [[0,0]], )" + fields + '}', {}));
  }
  EXPECT_THROW(parse_piece_board(R"({"rows": [[1,1]], "rules": {"walls": "r1c1-r1c2"}})"),
               ParseError);
}

TEST(Rules, AUsersOwnKeysAreIgnored) {
  EXPECT_EQ(
      parse_domino_board(
          R"({"set": "Week 3", "id": 7, "by": {"name": "A"}, "rules": null, "rows": [[0,0]]})"),
      parse_domino_board("0 0"));
}

TEST(Rules, ABoardsOwnCluesJoinThoseOfTheCaller) {
  const char* text = R"({"rows": [[0,0],[0,0]], "rules": {"copies": 2, "walls": "r1c1-r1c2"}})";
  EXPECT_EQ(count_layouts(parse_domino_board(text, {.copies = 2})), 1);
  EXPECT_EQ(count_layouts(parse_domino_board(text, {.walls = {{{0, 0}, {1, 0}}}})), 0);
  EXPECT_NE(error_in(text, {.no_doubles = true}).find("another"), std::string::npos);
}

TEST(Rules, AFormatThatCannotHoldThemRefuses) {
  const DominoBoard board = parse_domino_board("001/110", {.walls = {{{0, 0}, {1, 0}}}});
  for (const BoardFormat format : {BoardFormat::grid, BoardFormat::tatham, BoardFormat::pzpr})
    EXPECT_THROW(write_board(board, format), InputError);
}

}  // namespace
}  // namespace setpiece::testing

#include <gtest/gtest.h>

#include "boards.hpp"
#include "setpiece/json.hpp"

namespace setpiece::testing {
namespace {

template <class Board, class Result>
void expect_fault(const Board& board, const Result& result, std::string_view words) {
  const std::string fault = find_fault(board, result).value_or("none");
  EXPECT_NE(fault.find(words), std::string::npos) << fault;
}

TEST(Verify, NamesEachFaultOfAPlacement) {
  const PieceBoard board = parse_piece_board("1 0 1 # 1");
  const auto rooks = [](std::vector<Cell> cells, std::vector<Line> cover) {
    return Placement{Piece::rook, std::move(cells), std::move(cover)};
  };
  const Line left = {Direction::row, {0, 1}};
  const Line right = {Direction::column, {0, 4}};
  expect_fault(board, rooks({{0, 0}, {0, 4}}, {left, right}), "none");
  expect_fault(board, rooks({{0, 0}, {0, 2}}, {left, right}), "attacked");
  expect_fault(board, rooks({{0, 0}, {0, 0}}, {left, right}), "attacked");
  expect_fault(board, rooks({{0, 1}, {0, 4}}, {left, right}), "not on a free cell");
  expect_fault(board, rooks({{1, 0}, {0, 4}}, {left, right}), "off the board");
  expect_fault(board, rooks({{0, 0}}, {left}), "misses the free cell [0,4]");
  expect_fault(board, rooks({{0, 0}}, {left, right}), "2 lines for 1 piece");
  expect_fault(board, rooks({{0, 0}}, {{Direction::row, {0, 3}}}), "names a wall");
  expect_fault(board, rooks({{0, 0}}, {{Direction::diagonal, {0, 0}}}), "attacks along");
}

TEST(Verify, ForcedCellsPassOnlyAsTheSolverFindsThem) {
  Random random(42);
  for (const Piece piece : {Piece::bishop, Piece::rook, Piece::queen, Piece::king, Piece::knight}) {
    int with_never = 0;
    int with_always = 0;
    for (int trial = 0; trial < 400; ++trial) {
      const PieceBoard board = random_squares(random, piece == Piece::queen ? 7 : 10);
      const Placement best = best_placement(board, piece);
      if (best.cover.empty()) continue;
      const auto [always, never] = forced_cells(board, piece);
      const bool is_unique = always.size() == best.cells.size();
      ASSERT_EQ(find_false_claim(board, {best, always, never, is_unique}), std::nullopt);
      ASSERT_TRUE(find_false_claim(board, {.placement = best, .unique = !is_unique}));
      const Cell cell = {random.below(board.rows()), random.below(board.columns())};
      const auto toggled = [&](std::vector<Cell> cells) {
        if (std::erase(cells, cell) == 0) cells.push_back(cell);
        return cells;
      };
      ASSERT_TRUE(find_false_claim(board, {.placement = best, .always = toggled(always)}));
      ASSERT_TRUE(find_false_claim(board, {.placement = best, .never = toggled(never)}));
      with_never += never.empty() ? 0 : 1;
      with_always += always.empty() ? 0 : 1;
    }
    EXPECT_GT(std::min(with_never, with_always), 50);
  }
}

TEST(Verify, NoClaimOfAResultPassesUnread) {
  const std::string rook = R"({"piece":"rook","max":0,"cells":[],"cover":[],)";
  for (const std::string& text :
       {rook + R"("count":"7"})", rook + R"("dominoes":[]})", rook + R"("at_least":1})",
        std::string(R"({"dominoes":[],"unique":true})"),
        std::string(R"({"dominoes":[],"grade":"hard"})")}) {
    EXPECT_TRUE(std::holds_alternative<Unverifiable>(parse_claims(text).at(0))) << text;
  }
  for (const char* end : {R"("unique":"yes"})", R"("always":null})", R"("never":[[0]]})",
                          R"("unique":true,"unique":false})"}) {
    EXPECT_THROW(parse_claims(rook + end), ParseError) << end;
  }
  EXPECT_TRUE(std::holds_alternative<Placement>(parse_claims(rook + R"("by":{"max":3}})").at(0)));
}

TEST(Verify, NamesEachFaultOfALayout) {
  const DominoBoard board = parse_domino_board("0 0 1\n1 1 0");
  const Domino last = {{1, 2}, {0, 2}};
  expect_fault(board, Layout{{{0, 0}, {0, 1}}, {{1, 0}, {1, 1}}, last}, "none");
  expect_fault(board, Layout{{{0, 0}, {1, 0}}, {{0, 1}, {1, 1}}, last}, "0-1 is used twice");
  expect_fault(board, Layout{{{0, 0}, {1, 1}}}, "not neighbours");
  expect_fault(board, Layout{last, last}, "covered twice");
  expect_fault(board, Layout{last}, "not covered");
  expect_fault(board, Layout{{{0, 2}, {0, 3}}}, "off the board");
}

TEST(Verify, ReadsBackWhatSolveWrites) {
  Random random(41);
  for (int trial = 0; trial < 50; ++trial) {
    const DominoBoard board = planted(random, trial % 9, 2 + trial % 7, trial % 2);
    const Layout layout = find_layout(board).value_or(Layout());
    for (const std::string& text :
         {json_object(field("dominoes", layout)), numbered_grid(board, layout)}) {
      ASSERT_EQ(sorted(std::get<Layout>(parse_claims(text).at(0))), layout) << text;
    }
    const Placement best = best_placement(random_squares(random, 9), Piece::bishop);
    ASSERT_EQ(json_object(std::get<Placement>(parse_claims(json_object(best)).at(0))),
              json_object(best));
  }
}

TEST(Verify, RefusesWhatIsNoResult) {
  for (const char* text :
       {"", "{", R"({"max":1})", R"({"dominoes":[[[0,0],[0,1e30]]]})", "1 1\n2 ?"}) {
    EXPECT_THROW(parse_claims(text), ParseError) << text;
  }
  for (const char* text : {R"({"dominoes":null})", "1 1 1\n2 2 3",
                           R"({"piece":"rook","max":1,"cells":[],"cover":[]})"}) {
    EXPECT_TRUE(std::holds_alternative<Unverifiable>(parse_claims(text).at(0))) << text;
  }
}

TEST(Verify, AValueThatNamesNoPieceIsNoRook) {
  const PieceBoard board(3, 3);
  const Piece unknown{200};
  Placement placement = best_placement(board, Piece::rook);
  placement.piece = unknown;
  EXPECT_THROW(find_fault(board, placement), InputError);
  EXPECT_THROW(picture_of(board, placement), InputError);
  EXPECT_THROW(draw(board, unknown, placement.cells), InputError);
  EXPECT_THROW(max_pieces(board, unknown), InputError);
  EXPECT_THROW(max_pieces(board, unknown, plain_search), InputError);
  EXPECT_THROW(count_placements_by_size(board, unknown), InputError);
}

}  // namespace
}  // namespace setpiece::testing

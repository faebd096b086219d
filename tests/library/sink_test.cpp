#include <gtest/gtest.h>

#include "boards.hpp"
#include "setpiece/json.hpp"
#include "setpiece/write.hpp"

namespace setpiece::testing {
namespace {

class TakingSink final : public Sink {
 public:
  using Sink::Sink;

  std::string taken;
  std::size_t most_held = 0;

  void finish() { drain(); }

 protected:
  void drain() override {
    most_held = std::max(most_held, text.size());
    taken += std::exchange(text, {});
  }
};

void expect_streamed(const std::string& whole, const std::function<void(Sink&)>& write) {
  std::string buffer;
  TakingSink sink(buffer);
  write(sink);
  sink.finish();
  EXPECT_TRUE(sink.taken == whole) << whole.substr(0, 40);
  EXPECT_LT(sink.most_held, whole.size() / 2) << whole.substr(0, 40);
}

TEST(Sinks, TakeEachKindOfTextInStretches) {
  Random random(71);
  const DominoBoard board = planted(random, 220, 221);
  for (const BoardFormat format : {BoardFormat::grid, BoardFormat::json, BoardFormat::dlx}) {
    expect_streamed(write_board(board, format, "A title"),
                    [&](Sink& sink) { write_board(sink, board, format, "A title"); });
  }
  expect_streamed(draw(board, {}), [&](Sink& sink) { draw(sink, board, {}, Colour::none); });

  const PieceBoard row(1, 30'000);
  const Placement best = best_placement(row, Piece::bishop);
  expect_streamed(draw(row, Piece::bishop, best.cells),
                  [&](Sink& sink) { draw(sink, row, Piece::bishop, best.cells, Colour::none); });
  expect_streamed(json_object(best), [&](Sink& sink) { JsonWriter(sink).object(best); });
  const Picture picture = picture_of(PieceBoard(70, 70), {}, "A title");
  expect_streamed(to_svg(picture), [&](Sink& sink) { to_svg(sink, picture); });
}

TEST(Sinks, TextInsideJsonIsNeverCutInACharacter) {
  std::string text;
  for (int line = 0; line < 50'000; ++line) text += "한글\"\n\\";
  const auto write = [&](Sink& sink) { sink.write(text); };
  expect_streamed(json_string(text), [&](Sink& sink) { JsonWriter(sink).value(write); });
}

TEST(Drawings, CellsMayComeInAnyOrder) {
  const std::vector<Cell> cells = {{1, 1}, {0, 0}, {1, 1}};
  EXPECT_EQ(draw(PieceBoard(2, 2), Piece::rook, cells, Colour::none, {{}, {{1, 0}, {0, 1}}}),
            "┌──────┐\n│ ♜ ░-░│\n│░-░ ♜ │\n└──────┘\n");
}

TEST(Drawings, NoLineEndsInASpace) {
  constexpr int hole = DominoBoard::hole;
  EXPECT_EQ(draw(DominoBoard(1, 4, {hole, 0, 0, hole}), {{{0, 1}, {0, 2}}}),
            "    ┌───────┐\n    │ 0   0 │\n    └───────┘\n");
}

}  // namespace
}  // namespace setpiece::testing

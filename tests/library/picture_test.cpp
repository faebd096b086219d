#include <gtest/gtest.h>

#include "formats/draw/domino_picture.hpp"
#include "formats/draw/wrap.hpp"
#include "ruled_boards.hpp"
#include "setpiece/heat_map.hpp"

namespace setpiece::testing {
namespace {

template <class Kind, class Test>
std::ptrdiff_t shapes_where(const Picture& picture, Test test) {
  return std::ranges::count_if(picture.shapes, [&](const Shape& shape) {
    const Kind* kind = std::get_if<Kind>(&shape);
    return kind != nullptr && test(*kind);
  });
}

TEST(Picture, EveryClueIsDrawnOnce) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const DominoBoard board = any_ruled_board(random);
    const Layout layout = find_layout(board).value_or(Layout());
    for (const Picture& picture : {picture_of(board, {}), picture_of(board, layout),
                                   heat_map_of(board, marginals_of(board))}) {
      const auto is_wall = [](const Path& path) { return path.paint.stroke == formats::wall_ink; };
      const auto is_given = [](const Box& box) { return box.paint.fill == formats::given_ink; };
      ASSERT_EQ(shapes_where<Path>(picture, is_wall), std::ssize(board.rules().walls));
      ASSERT_EQ(shapes_where<Box>(picture, is_given), std::ssize(board.rules().given));
    }
  }
}

TEST(Picture, CluesInText) {
  const DominoBoard board(2, 3, {0, 0, 1, 1, 1, 0},
                          {.given = {{{0, 2}, {1, 2}}}, .walls = {{{0, 0}, {1, 0}}}});
  EXPECT_EQ(draw(board, {}),
            "┌───────┬───┐\n"
            "│ 0   0 │(1)│\n"
            "│━━━    │   │\n"
            "│ 1   1 │(0)│\n"
            "└───────┴───┘\n");
}

TEST(Picture, DotsAddUpToThePips) {
  const auto is_dot = [](const Box& box) { return box.size.x == 2 * box.radius; };
  const auto any = [](const Label&) { return true; };
  const Picture nines = picture_of(generate({.order = 9}), {}, "", {.dots = true});
  EXPECT_EQ(shapes_where<Box>(nines, is_dot), 45 * 11);
  EXPECT_EQ(shapes_where<Label>(nines, any), 0);
  const Picture tens = picture_of(generate({.order = 9, .first_pip = 1}), {}, "", {.dots = true});
  EXPECT_EQ(shapes_where<Label>(tens, any), 110);
}

TEST(Picture, TextWrapsAtSpacesAndNeverInsideACharacter) {
  using Lines = std::vector<std::string>;
  EXPECT_EQ(formats::wrap("one two  three", {10}, 50, 9), (Lines{"one two ", "three"}));
  EXPECT_EQ(formats::wrap("도미노사", {10}, 20, 9), (Lines{"도미", "노사"}));
  EXPECT_EQ(formats::wrap("도미노사도미", {10}, 20, 2), (Lines{"도미", "노…"}));
  EXPECT_EQ(formats::wrap("ab", {10}, 0, 9), (Lines{"a", "b"}));
}

}  // namespace
}  // namespace setpiece::testing

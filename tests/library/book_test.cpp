#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "ruled_boards.hpp"

namespace setpiece::testing {
namespace {

BookPuzzle book_puzzle(const DominoBoard& board) {
  return {board, find_layout(board).value_or(Layout()), "", Grade::basic};
}

std::vector<Label> labels_on(const Picture& page) {
  std::vector<Label> labels;
  for (const Shape& shape : page.shapes) {
    if (const auto* label = std::get_if<Label>(&shape)) labels.push_back(*label);
  }
  return labels;
}

std::ptrdiff_t headings_on(const Picture& page, std::string_view start = "Puzzle ") {
  return std::ranges::count_if(labels_on(page),
                               [&](const Label& label) { return label.text.starts_with(start); });
}

// Corners, ends and anchors, but not those of the paper.
std::vector<Point> points_on(const Picture& page) {
  std::vector<Point> points;
  for (const Shape& shape : std::span(page.shapes).subspan(1)) {
    if (const auto* label = std::get_if<Label>(&shape)) points.push_back(label->anchor);
    if (const auto* path = std::get_if<Path>(&shape))
      points.insert(points.end(), path->points.begin(), path->points.end());
    if (const auto* box = std::get_if<Box>(&shape)) {
      points.push_back(box->corner);
      points.push_back({box->corner.x + box->size.x, box->corner.y + box->size.y});
    }
  }
  return points;
}

TEST(Book, EverythingKeepsClearOfTheTrimAndTheSpine) {
  constexpr double quarter_inch = 18;
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    std::vector<BookPuzzle> puzzles;
    while (puzzles.size() < 12) puzzles.push_back(book_puzzle(any_ruled_board(random)));
    const BookDesign design = {.page = {500.0 + random.below(400), 500.0 + random.below(400)},
                               .gutter = 1.0 + random.below(40),
                               .style = {.dots = random.chance(50)},
                               .title = std::string(1 + random.below(300), 'W')};
    const std::vector<Picture> pages = book_pages(puzzles, design);
    ASSERT_EQ(pages.size() % 2, 0U);
    std::ptrdiff_t headings = 0;
    for (std::size_t index = 0; index < pages.size(); ++index) {
      headings += headings_on(pages[index]);
      for (const auto [x, y] : points_on(pages[index])) {
        const double from_spine = index % 2 == 0 ? x : design.page.x - x;
        ASSERT_GE(from_spine, quarter_inch + design.gutter);
        ASSERT_GE(std::min({design.page.x - from_spine, y, design.page.y - y}), quarter_inch);
      }
    }
    ASSERT_EQ(headings, 2 * std::ssize(puzzles));
  }
}

TEST(Book, SmallPuzzlesFillThePageUnlessTold) {
  const std::vector<BookPuzzle> puzzles(30, book_puzzle(generate({.order = 3})));
  EXPECT_GE(headings_on(book_pages(puzzles, {}).front()), 12);
  const std::vector<Picture> pages = book_pages(puzzles, {.per_page = 4});
  for (int page = 0; page < 8; ++page) EXPECT_EQ(headings_on(pages.at(page)), page < 7 ? 4 : 2);
  EXPECT_THROW(book_pages(puzzles, {.page = {216, 216}, .per_page = 30}), InputError);
}

TEST(Book, TheChecklistIsTheBoardsOwnSet) {
  const DominoBoard board(2, 3, {7, 9, 8, 7, 9, 8}, {.set = {{7, 9}, {7, 9}, {8, 8}}});
  std::string pips;
  for (const Label& label : labels_on(book_pages({{book_puzzle(board)}}, {}).front()))
    if (label.text.size() == 1) pips += label.text;
  EXPECT_EQ(pips, "798798" + std::string("797988") + "1");  // the board, its set and the page
}

TEST(Book, BlackAndWhiteHasTwoInks) {
  const DominoBoard board(2, 3, {0, 0, 1, 1, 1, 0},
                          {.given = {{{0, 2}, {1, 2}}}, .walls = {{{0, 0}, {1, 0}}}});
  std::set<Ink> inks;
  const auto add = [&](const Paint& paint) {
    inks.insert({paint.fill.value_or(0), paint.stroke.value_or(0)});
  };
  const BookDesign design = {.style = {.black_and_white = true}, .title = "Title"};
  for (const Picture& page : book_pages({{book_puzzle(board)}}, design)) {
    for (const Shape& shape : page.shapes) {
      if (const auto* label = std::get_if<Label>(&shape)) inks.insert(label->ink);
      if (const auto* path = std::get_if<Path>(&shape)) add(path->paint);
      if (const auto* box = std::get_if<Box>(&shape)) add(box->paint);
    }
  }
  EXPECT_EQ(inks, (std::set<Ink>{0, 0xffffff}));
}

TEST(Book, ADesignOutOfRangeIsRefused) {
  for (const BookDesign& design : std::vector<BookDesign>{{.page = {100, 600}},
                                                          {.page = {600, NAN}},
                                                          {.gutter = -1},
                                                          {.gutter = 200},
                                                          {.per_page = -1}}) {
    EXPECT_THROW(book_pages({}, design), InputError);
  }
}

}  // namespace
}  // namespace setpiece::testing

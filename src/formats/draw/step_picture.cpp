#include <algorithm>
#include <utility>

#include "formats/draw/domino_picture.hpp"
#include "formats/draw/wrap.hpp"
#include "formats/write/owners.hpp"
#include "setpiece/walkthrough.hpp"
#include "support/message.hpp"

namespace setpiece::formats::steps {
namespace {

constexpr Point sheet = {595.28, 841.89};
constexpr double margin = 40;
constexpr double gap = 16;  // between panels
constexpr double text_size = 8;
constexpr double leading = 10.5;
constexpr double title_height = 24;
constexpr double legend_width = 290;
constexpr double clue_legend_width = 95;
// Room for the labels of rows and columns.
constexpr Point label_room = {16, 10};
// With more, the pips of a board that fills the page are too small to read.
constexpr int longest_side = 32;

// Each mark has its own shape too, so that it survives a grey printer.
constexpr Ink cell_fill = 0xffe28a;
constexpr Ink cell_stroke = 0xb07a00;
constexpr Ink placed_ink = 0x1b7f3b;
constexpr Ink struck_ink = 0xc62828;

Label text_at(std::string text, Point anchor, double size = text_size, Ink ink = black) {
  return {.text = std::move(text),
          .anchor = anchor,
          .size = size,
          .align = Label::Align::left,
          .ink = ink};
}

Box disc(Point centre, double radius, Paint paint) {
  return {{centre.x - radius, centre.y - radius}, {2 * radius, 2 * radius}, radius, paint};
}

void add_cross(Picture& picture, Point centre, double cell) {
  const double arm = 0.12 * cell;
  picture.shapes.emplace_back(disc(centre, 1.3 * arm, {white}));
  for (const double slope : {-arm, arm}) {
    picture.shapes.emplace_back(
        Path{{{centre.x - arm, centre.y - slope}, {centre.x + arm, centre.y + slope}},
             {{}, struck_ink, 0.08 * cell}});
  }
}

Box dot(Point centre, double cell) { return disc(centre, 0.06 * cell, {grey}); }

Box ring(Point centre, double cell) {
  return disc(centre, 0.35 * cell, {cell_fill, cell_stroke, 0.035 * cell});
}

Box outline(Domino domino, Frame frame) {
  const Point corner = frame.at(domino.first.row + 0.07, domino.first.column + 0.07);
  const Point end = frame.at(domino.second.row + 0.93, domino.second.column + 0.93);
  return {corner,
          {end.x - corner.x, end.y - corner.y},
          0.18 * frame.cell,
          {{}, placed_ink, 0.11 * frame.cell}};
}

void add_legend(Picture& picture, Point start) {
  constexpr double cell = 13;
  const auto mark = [&](double x) { return Point{start.x + x, start.y - 3}; };
  picture.shapes.emplace_back(ring(mark(5), cell));
  picture.shapes.emplace_back(outline({{0, 0}, {0, 1}}, {{start.x + 86, start.y - 7.5}, 9}));
  add_cross(picture, mark(150), 1.5 * cell);
  picture.shapes.emplace_back(dot(mark(209), 1.5 * cell));
  for (const auto& [x, words] : {std::pair(13, "the step's cells"), std::pair(108, "placed"),
                                 std::pair(157, "ruled out"), std::pair(215, "ruled out before")}) {
    picture.shapes.emplace_back(text_at(words, {start.x + x, start.y}, text_size, grey));
  }
}

bool has_clues(const DominoBoard& board) {
  return !board.rules().given.empty() || !board.rules().walls.empty();
}

// The key to walls and given dominoes, after the main legend, which begins at `start`.
void add_clue_legend(Picture& picture, Point start) {
  const auto [x, y] = Point{start.x + legend_width + 4, start.y};
  picture.shapes.emplace_back(Box{{x, y - 6.5}, {15, 7}, 1.5, {given_ink}});
  picture.shapes.emplace_back(text_at("given", {x + 19, y}, text_size, grey));
  picture.shapes.emplace_back(Path{{{x + 56, y - 7}, {x + 56, y + 1}}, {{}, wall_ink, 2.5}});
  picture.shapes.emplace_back(text_at("wall", {x + 62, y}, text_size, grey));
}

void add_title(Picture& picture, std::string_view title, Point corner) {
  Label label = text_at(printable(title), {corner.x, corner.y + 12}, 13);
  label.room = picture.width - 2 * corner.x;
  label.is_bold = true;
  picture.shapes.emplace_back(std::move(label));
}

void add_labels(Picture& picture, const DominoBoard& board, Frame frame) {
  const double size = std::min(6.5, 0.4 * frame.cell);
  for (int row = 0; row < board.rows(); ++row) {
    const Point anchor = {frame.corner.x - 3, frame.centre_of({row, 0}).y + 0.35 * size};
    Label label = text_at(message("r{}", row + 1), anchor, size, grey);
    label.align = Label::Align::right;
    picture.shapes.emplace_back(std::move(label));
  }
  for (int column = 0; column < board.columns(); ++column) {
    const Point anchor = {frame.centre_of({0, column}).x, frame.corner.y - 3.5};
    Label label = text_at(message("c{}", column + 1), anchor, size, grey);
    label.align = Label::Align::centre;
    picture.shapes.emplace_back(std::move(label));
  }
}

void add_marked_board(Picture& picture, const Walkthrough& walk, Frame frame) {
  const DominoBoard& board = walk.board();
  const auto start = std::ssize(picture.shapes);
  add_domino_board(picture, board, walk.laid(), frame);
  // The marks go over the lines and dominoes, and under the pips.
  const auto pips = std::stable_partition(
      picture.shapes.begin() + start, picture.shapes.end(),
      [](const Shape& shape) { return !std::holds_alternative<Label>(shape); });
  Picture marks;
  const Owners givens(board, board.rules().given);
  for (const Cell cell : walk.step().cells) {
    Box mark = ring(frame.centre_of(cell), frame.cell);
    if (givens.at(cell) >= 0) mark.paint.fill.reset();  // its pip is white
    marks.shapes.emplace_back(mark);
  }
  if (const auto& placed = walk.step().placed) marks.shapes.emplace_back(outline(*placed, frame));
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      for (const Cell other : {Cell{row, column + 1}, Cell{row + 1, column}}) {
        const Walkthrough::Link link = walk.link({{row, column}, other});
        const Point middle =
            frame.at((row + other.row + 1) / 2.0, (column + other.column + 1) / 2.0);
        if (link == Walkthrough::Link::struck) add_cross(marks, middle, frame.cell);
        if (link == Walkthrough::Link::ruled_out)
          marks.shapes.emplace_back(dot(middle, frame.cell));
      }
    }
  }
  picture.shapes.insert(pips, marks.shapes.begin(), marks.shapes.end());
}

// The heading, the board and then the sentence.
Picture panel_of(const Walkthrough& walk, double width) {
  constexpr double largest_cell = 30;
  constexpr double tallest_board = 560;
  const DominoBoard& board = walk.board();
  Picture panel = {width, 0, {}};
  Label heading = text_at(walk.heading(), {0, text_size});
  heading.is_bold = true;
  panel.shapes.emplace_back(std::move(heading));
  const Frame frame = {{label_room.x, leading + 3 + label_room.y},
                       std::min({largest_cell, (width - label_room.x) / board.columns(),
                                 tallest_board / board.rows()})};
  add_labels(panel, board, frame);
  add_marked_board(panel, walk, frame);
  panel.height = frame.at(board.rows(), 0).y + 3;
  for (std::string& line : wrap(walk.step().reason, {text_size}, width, longest_wrapped))
    panel.shapes.emplace_back(text_at(std::move(line), {0, panel.height += leading}));
  return panel;
}

void paste(Picture& page, Picture panel, Point corner) {
  const auto shift = [&](Point& point) { point = {point.x + corner.x, point.y + corner.y}; };
  for (Shape& shape : panel.shapes) {
    if (auto* box = std::get_if<Box>(&shape)) shift(box->corner);
    if (auto* label = std::get_if<Label>(&shape)) shift(label->anchor);
    if (auto* path = std::get_if<Path>(&shape)) std::ranges::for_each(path->points, shift);
    page.shapes.push_back(std::move(shape));
  }
}

// As many as leave a cell about 16 points wide.
std::size_t panels_across(const DominoBoard& board) {
  return board.columns() <= 9 ? 3 : board.columns() <= 14 ? 2 : 1;
}

}  // namespace
}  // namespace setpiece::formats::steps

namespace setpiece {

namespace steps = formats::steps;

void require_drawable_steps(const DominoBoard& board) {
  if (std::max(board.rows(), board.columns()) <= steps::longest_side) return;
  throw InputError(
      message("a drawing of steps holds up to {0} rows and {0} columns; the text has no such limit",
              steps::longest_side));
}

Picture picture_of_step(const Walkthrough& walk, std::string_view title) {
  constexpr double border = 12;
  const bool has_clues = steps::has_clues(walk.board());
  const double width = std::max(steps::legend_width + (has_clues ? steps::clue_legend_width : 0),
                                20.0 * walk.board().columns());
  Picture panel = steps::panel_of(walk, width);
  const double top = border + (title.empty() ? 0 : steps::title_height);
  const double legend = top + panel.height + 2 * steps::leading;
  Picture picture = formats::blank_page(width + 2 * border, legend + border);
  if (!title.empty()) steps::add_title(picture, title, {border, border});
  steps::paste(picture, std::move(panel), {border, top});
  steps::add_legend(picture, {border, legend});
  if (has_clues) steps::add_clue_legend(picture, {border, legend});
  return picture;
}

StepPages::StepPages(std::string_view title, std::function<void(const Picture&)> take)
    : title_(title), take_(std::move(take)) {}

void StepPages::add(const Walkthrough& walk) {
  has_clues_ = steps::has_clues(walk.board());
  const std::size_t across = steps::panels_across(walk.board());
  const double pitch =
      (steps::sheet.x - 2 * steps::margin + steps::gap) / static_cast<double>(across);
  row_.push_back(steps::panel_of(walk, pitch - steps::gap));
  if (row_.size() == across) set_row();
}

void StepPages::finish() {
  if (!row_.empty()) set_row();
  end_page();
}

void StepPages::set_row() {
  const double height = std::ranges::max_element(row_, {}, &Picture::height)->height;
  if (top_ + height > steps::sheet.y - steps::margin - steps::leading) end_page();
  if (page_.shapes.empty()) {
    page_ = formats::blank_page(steps::sheet.x, steps::sheet.y);
    top_ = steps::margin + (title_.empty() ? 0 : steps::title_height);
    if (!title_.empty()) steps::add_title(page_, title_, {steps::margin, steps::margin});
  }
  for (double left = steps::margin; Picture & panel : row_) {
    const double next = left + panel.width + steps::gap;
    steps::paste(page_, std::move(panel), {std::exchange(left, next), top_});
  }
  row_.clear();
  top_ += height + steps::gap;
}

void StepPages::end_page() {
  if (page_.shapes.empty()) return;
  const double foot = steps::sheet.y - steps::margin + steps::leading;
  steps::add_legend(page_, {steps::margin, foot});
  if (has_clues_) steps::add_clue_legend(page_, {steps::margin, foot});
  page_.shapes.emplace_back(
      formats::numeral(++pages_, {steps::sheet.x - steps::margin - 4, foot - 3}, steps::text_size));
  take_(std::exchange(page_, {}));
}

}  // namespace setpiece

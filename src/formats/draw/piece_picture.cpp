#include <algorithm>
#include <array>
#include <span>

#include "board/piece_table.hpp"
#include "formats/draw/page.hpp"

namespace setpiece {
namespace {

using formats::Frame;

// The right half of each piece from top to bottom, in hundredths of a cell from its centre.
constexpr std::array<Point, 19> bishop = {{{0, -39},
                                           {4, -38},
                                           {6, -34},
                                           {3, -29},
                                           {9, -23},
                                           {14, -15},
                                           {16, -8},
                                           {15, -2},
                                           {10, 4},
                                           {16, 6},
                                           {16, 10},
                                           {7, 11},
                                           {8, 18},
                                           {12, 25},
                                           {22, 28},
                                           {25, 31},
                                           {25, 36},
                                           {12, 36},
                                           {0, 36}}};
constexpr std::array<Point, 13> rook = {{{0, -33},
                                         {5, -33},
                                         {5, -24},
                                         {12, -24},
                                         {12, -33},
                                         {22, -33},
                                         {22, -16},
                                         {14, -10},
                                         {16, 19},
                                         {22, 25},
                                         {26, 27},
                                         {26, 35},
                                         {0, 35}}};

constexpr std::array<Point, 16> queen = {{{0, -40},
                                          {4, -36},
                                          {3, -31},
                                          {7, -10},
                                          {15, -30},
                                          {17, -36},
                                          {21, -31},
                                          {18, -7},
                                          {30, -22},
                                          {35, -25},
                                          {35, -19},
                                          {19, 15},
                                          {19, 23},
                                          {26, 28},
                                          {26, 36},
                                          {0, 36}}};
constexpr std::array<Point, 18> king = {{{0, -41},
                                         {4, -41},
                                         {4, -35},
                                         {10, -35},
                                         {10, -28},
                                         {4, -28},
                                         {4, -17},
                                         {12, -21},
                                         {21, -21},
                                         {28, -16},
                                         {31, -8},
                                         {28, 2},
                                         {18, 15},
                                         {18, 23},
                                         {25, 28},
                                         {25, 36},
                                         {12, 36},
                                         {0, 36}}};
// The knight is not symmetric, so this is its whole outline.
constexpr std::array<Point, 24> knight = {
    {{-7, -38}, {0, -29},  {9, -28},  {18, -21}, {25, -10},  {28, 4},    {27, 25},   {29, 28},
     {29, 36},  {-22, 36}, {-22, 28}, {-16, 25}, {-14, 17},  {-5, 7},    {-1, -4},   {-10, 0},
     {-18, 2},  {-24, 9},  {-31, 7},  {-34, 0},  {-22, -17}, {-19, -24}, {-14, -28}, {-15, -36}}};

constexpr std::array<Point, 2> band = {{{-13, 18}, {13, 18}}};
constexpr std::array<Point, 2> eye = {{{-15, -15}, {-11, -18}}};
constexpr std::array<Point, 2> mitre_slit = {{{8, -20}, {0, -9}}};

struct Silhouette {
  std::span<const Point> edge;
  std::span<const Point> marking = {};  // a light stroke on it
  bool is_mirrored = true;
};

Silhouette silhouette_of(Piece piece) {
  switch (piece) {
    case Piece::bishop: return {bishop, mitre_slit};
    case Piece::rook: return {rook};
    case Piece::queen: return {queen, band};
    case Piece::king: return {king, band};
    case Piece::knight: return {knight, eye, false};
  }
  refuse_unknown(piece);
}

void add_piece(Picture& picture, Piece piece, Point centre, double cell) {
  const auto place = [&](Point point) {
    return Point{centre.x + point.x * cell / 100, centre.y + point.y * cell / 100};
  };
  const auto [edge, marking, is_mirrored] = silhouette_of(piece);
  Path outline = {{}, {formats::black, formats::white, cell / 40}};
  for (const Point point : edge) outline.points.push_back(place(point));
  for (std::size_t index = is_mirrored ? edge.size() : 0; index-- > 0;)
    outline.points.push_back(place({-edge[index].x, edge[index].y}));
  picture.shapes.emplace_back(outline);
  if (marking.empty()) return;
  Path stroke = {{}, {{}, formats::white, cell / 28}};
  for (const Point point : marking) stroke.points.push_back(place(point));
  picture.shapes.emplace_back(stroke);
}

void add_square(Picture& picture, Square square, Cell cell, Frame frame) {
  const Ink ground = (cell.row + cell.column) % 2 == 0 ? 0xf3e7cf : 0xcfb083;
  picture.shapes.emplace_back(Box{frame.at(cell.row, cell.column),
                                  {frame.cell, frame.cell},
                                  0,
                                  {square == Square::wall ? 0x3d3a36 : ground}});
  if (square != Square::hole) return;
  for (const double left : {0.33, 0.67}) {
    picture.shapes.emplace_back(Path{{frame.at(cell.row + 0.33, cell.column + left),
                                      frame.at(cell.row + 0.67, cell.column + 1 - left)},
                                     {{}, 0x7a6647, frame.cell / 18}});
  }
}

constexpr Ink cover_ink = 0x1f6fd0;

void add_block(Picture& picture, const PieceBoard& board, Cell corner, Frame frame) {
  constexpr double inset = 0.08;
  const auto extent = [&](int room) { return (std::min(2, room) - 2 * inset) * frame.cell; };
  picture.shapes.emplace_back(
      Box{frame.at(corner.row + inset, corner.column + inset),
          {extent(board.columns() - corner.column), extent(board.rows() - corner.row)},
          frame.cell / 6,
          {{}, cover_ink, frame.cell / 16}});
}

// A leap with one free end is a ring round that cell.
void add_leap(Picture& picture, const PieceBoard& board, const Line& line, Frame frame) {
  const Cell step = step_of(line.direction);
  const Cell end = {line.cell.row + step.row, line.cell.column + step.column};
  if (board.contains(end) && board.at(end) == Square::free) {
    picture.shapes.emplace_back(
        Path{{frame.centre_of(line.cell), frame.centre_of(end)}, {{}, cover_ink, frame.cell / 12}});
  } else {
    picture.shapes.emplace_back(Box{frame.at(line.cell.row + 0.05, line.cell.column + 0.05),
                                    {0.9 * frame.cell, 0.9 * frame.cell},
                                    0.45 * frame.cell,
                                    {{}, cover_ink, frame.cell / 16}});
  }
}

void add_line(Picture& picture, const PieceBoard& board, const Line& line, Frame frame) {
  if (line.direction == Direction::block) return add_block(picture, board, line.cell, frame);
  if (!is_run(line.direction)) return add_leap(picture, board, line, frame);
  const Cell step = step_of(line.direction);
  Path path = {{}, {{}, cover_ink, frame.cell / 12}};
  for (const int way : {-1, 1}) {
    Cell end = line.cell;
    const auto next = [&] {
      return Cell{end.row + way * step.row, end.column + way * step.column};
    };
    while (board.contains(next()) && board.at(next()) != Square::wall) end = next();
    path.points.push_back(
        frame.at(end.row + 0.5 + 0.4 * way * step.row, end.column + 0.5 + 0.4 * way * step.column));
  }
  picture.shapes.emplace_back(path);
}

}  // namespace

Picture picture_of(const PieceBoard& board, const Placement& placement, std::string_view title) {
  auto [picture, frame] = formats::page_for(board.rows(), board.columns(), title);
  for (Cell cell; cell.row < board.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < board.columns(); ++cell.column)
      add_square(picture, board.at(cell), cell, frame);
  }
  picture.shapes.emplace_back(Box{frame.corner,
                                  {frame.cell * board.columns(), frame.cell * board.rows()},
                                  0,
                                  {{}, formats::black, frame.cell / 24}});
  for (const Line& line : placement.cover) add_line(picture, board, line, frame);
  for (const Cell cell : placement.cells)
    add_piece(picture, placement.piece, frame.centre_of(cell), frame.cell);
  return std::move(picture);
}

}  // namespace setpiece

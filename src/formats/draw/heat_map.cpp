#include "setpiece/heat_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/draw/domino_picture.hpp"
#include "formats/write/owners.hpp"
#include "setpiece/count.hpp"
#include "support/message.hpp"

namespace setpiece {
namespace formats {
namespace {

// Yellow to dark red. It darkens all the way, so it works in grey and for the colour-blind.
Ink heat_of(double share) {
  constexpr std::array<Ink, 4> stops = {0xf7d154, 0xf28e2b, 0xd1352b, 0x6b0f2b};
  const double along = share * (stops.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(along), stops.size() - 2);
  Ink ink = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const double level = std::lerp(stops[below] >> shift & 0xffU, stops[below + 1] >> shift & 0xffU,
                                   along - static_cast<double>(below));
    ink |= static_cast<Ink>(std::lround(level)) << shift;
  }
  return ink;
}

Path bar_of(Point from, Point to, double share, double cell) {
  return {{from, to}, {{}, heat_of(share), cell * (0.08 + 0.56 * share)}};
}

// A given domino is drawn as itself, and needs no bar.
std::vector<Shape> bars_of(const DominoBoard& board, const Marginals& marginals, Frame frame) {
  std::vector<Shape> shapes;
  for (const auto& [domino, count] : marginals.placements) {
    if (is_given(board, domino)) continue;
    const double share = std::min(share_of(count, marginals.count), 1.0);
    shapes.emplace_back(
        bar_of(frame.centre_of(domino.first), frame.centre_of(domino.second), share, frame.cell));
  }
  // Each pip stands on a white disc, over the ends of its bars.
  constexpr double radius = 0.29;
  const double size = 2 * radius * frame.cell;
  const Owners givens(board, board.rules().given);
  for (Cell cell; cell.row < board.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < board.columns(); ++cell.column) {
      if (givens.at(cell) != Owners::uncovered) continue;
      const Point corner = frame.at(cell.row + 0.5 - radius, cell.column + 0.5 - radius);
      shapes.emplace_back(Box{corner, {size, size}, size / 2, {white}});
    }
  }
  return shapes;
}

// A long count is given by its first digits.
std::string caption_of(const Count& count) {
  if (count == 0) return "0 layouts";
  const std::string digits = count.to_string();
  if (digits.size() <= 15) return message("Share of {} layout{}", digits, count == 1 ? "" : "s");
  return message("Share of about {}.{} × 10^{} layouts", digits[0], digits.substr(1, 2),
                 digits.size() - 1);
}

void add_key(Picture& picture, const Count& count, Point corner) {
  constexpr double pitch = 52;
  constexpr double cell = 18;
  picture.width = std::max(picture.width, 2 * corner.x + 5 * pitch);
  picture.height = corner.y + 64;
  picture.shapes.front() = blank_page(picture.width, picture.height).shapes.front();
  picture.shapes.emplace_back(Label{caption_of(count),
                                    {corner.x, corner.y + 18},
                                    10,
                                    picture.width - 2 * corner.x,
                                    Label::Align::left});
  for (double x = corner.x + pitch / 2; const int percent : {1, 25, 50, 75, 100}) {
    if (count == 0) return;
    picture.shapes.emplace_back(
        bar_of({x - 12, corner.y + 34}, {x + 12, corner.y + 34}, percent / 100.0, cell));
    picture.shapes.emplace_back(Label{message("{}%", percent), {x, corner.y + 53}, 9});
    x += pitch;
  }
}

}  // namespace
}  // namespace formats

Picture heat_map_of(const DominoBoard& board, const Marginals& marginals, std::string_view title) {
  auto [picture, frame] = formats::page_for(board.rows(), board.columns(), title);
  const auto start = std::ssize(picture.shapes);
  formats::add_domino_board(picture, board, {}, frame);
  // The bars go over the grid, and under the pips.
  const std::vector<Shape> bars = formats::bars_of(board, marginals, frame);
  const auto pips =
      std::find_if(picture.shapes.begin() + start, picture.shapes.end(),
                   [](const Shape& shape) { return std::holds_alternative<Label>(shape); });
  picture.shapes.insert(pips, bars.begin(), bars.end());
  formats::add_key(picture, marginals.count, frame.at(board.rows(), 0));
  return std::move(picture);
}

}  // namespace setpiece

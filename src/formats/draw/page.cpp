#include "formats/draw/page.hpp"

#include <algorithm>

#include "formats/draw/wrap.hpp"
#include "setpiece/picture.hpp"

namespace setpiece::formats {

Picture blank_page(double width, double height) {
  // It overlaps the edges, so that no half-covered pixel shows.
  return {width, height, {Box{{-1, -1}, {width + 2, height + 2}, 0, {white}}}};
}

std::pair<Picture, Frame> page_for(int rows, int columns, std::string_view title) {
  if (std::int64_t{rows} * columns > most_cells_in_a_picture)
    throw InputError("a picture holds up to 250,000 cells");
  constexpr double margin = 12;
  const double cell =
      std::min(36.0, 14'000.0 / std::max(rows, columns));  // PDF pages end at 14,400
  constexpr Type type = {15, true};
  // A picture widens a little for its title, which then wraps.
  const double room = std::max(cell * columns, std::min(width_of(title, type) + 1, 300.0));
  const std::vector<std::string> lines = wrap(title, type, room, 4);
  const Frame frame = {{margin, margin + (lines.empty() ? 0 : 7 + type.height_of(lines.size()))},
                       cell};
  Picture picture = blank_page(room + 2 * margin, frame.at(rows, columns).y + margin);
  add_lines(picture, lines, type, {margin, margin}, room, Label::Align::left, black);
  return {picture, frame};
}

void make_black_and_white(Picture& picture) {
  // Green is most of an ink's brightness.
  const auto settle = [](Ink& ink) { ink = (ink >> 8U & 255U) < 0xd0 ? 0 : white; };
  for (Shape& shape : picture.shapes) {
    if (auto* label = std::get_if<Label>(&shape)) {
      settle(label->ink);
      continue;
    }
    auto* box = std::get_if<Box>(&shape);
    Paint& paint = box != nullptr ? box->paint : std::get<Path>(shape).paint;
    if (paint.fill) settle(*paint.fill);
    if (paint.stroke) settle(*paint.stroke);
  }
}

Label numeral(int value, Point centre, double size) {
  return {std::to_string(value), {centre.x, centre.y + 0.365 * size}, size};
}

}  // namespace setpiece::formats

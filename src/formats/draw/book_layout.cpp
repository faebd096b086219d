#include "formats/draw/book_layout.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "setpiece/errors.hpp"
#include "support/message.hpp"

namespace setpiece::formats {
namespace {

// In points.
struct Measures {
  double smallest_cell;  // that is still legible
  double good_cell;      // a page takes no more panels than fit at this size
  double largest_cell;
  double gap;
};
constexpr Measures for_puzzles = {9, 22, 44, 18};  // 22 leaves room for a pencil
constexpr Measures for_answers = {6, 12.5, 20, 12};

constexpr double largest_tile = 15;
constexpr double step = 0.5;  // between the sizes that are tried

Scale usual_scale(double cell) { return {cell, std::min(0.46 * cell, largest_tile)}; }

// A row of panels of equal width.
struct Shelf {
  std::span<const Panel> panels;
  double width = 0;  // of each
  double heading = 0;
  double body = 0;
};

struct Plan {
  Scale scale;
  std::vector<Shelf> shelves;
  double spare_height;
};

std::optional<Plan> plan_at(std::span<const Panel> panels, Scale scale, Point room, double gap) {
  const auto width_among = [&](std::size_t across) {
    return (room.x + gap) / static_cast<double>(across) - gap;
  };
  Plan plan = {scale, {}, room.y + gap};
  while (!panels.empty()) {
    std::size_t across = 0;
    double widest = 0;
    for (; across < panels.size(); ++across) {
      const double next = std::max(widest, panels[across].least_width(scale.cell));
      if (next > width_among(across + 1)) break;
      widest = next;
    }
    if (across == 0) return std::nullopt;
    Shelf shelf = {panels.first(across), width_among(across)};
    // A short row keeps to the columns above it.
    if (!plan.shelves.empty() && plan.shelves.back().width >= widest)
      shelf.width = std::min(shelf.width, plan.shelves.back().width);
    for (const Panel& panel : shelf.panels) {
      shelf.heading = std::max(shelf.heading, panel.heading_height(shelf.width));
      shelf.body = std::max(shelf.body, panel.body_height(scale, shelf.width));
    }
    plan.spare_height -= shelf.heading + shelf.body + gap;
    if (plan.spare_height < 0) return std::nullopt;
    plan.shelves.push_back(shelf);
    panels = panels.subspan(across);
  }
  return plan;
}

// Where the page's width limits the size of the boards, their checklists take the spare height.
Plan with_larger_tiles(Plan plan, std::span<const Panel> panels, Point room, double gap) {
  const double largest = std::min(0.7 * plan.scale.cell, largest_tile);
  while (plan.scale.tile + step <= largest) {
    std::optional<Plan> next =
        plan_at(panels, {plan.scale.cell, plan.scale.tile + step}, room, gap);
    if (!next) break;
    plan = std::move(*next);
  }
  return plan;
}

Plan largest_plan(std::span<const Panel> panels, Point room, const Measures& measures) {
  for (int steps = static_cast<int>(measures.largest_cell / step);
       steps * step >= measures.smallest_cell; --steps) {
    if (std::optional<Plan> plan = plan_at(panels, usual_scale(steps * step), room, measures.gap))
      return with_larger_tiles(std::move(*plan), panels, room, measures.gap);
  }
  const Panel& first = panels.front();
  if (panels.size() > 1) {
    throw InputError(
        message("puzzles {} to {} are too large to read on one page: put fewer on a page, or use "
                "larger paper",
                first.number, panels.back().number));
  }
  throw InputError(message("puzzle {} is {}x{}, too large to read on a page of this size",
                           first.number, first.puzzle->board.rows(),
                           first.puzzle->board.columns()));
}

}  // namespace

std::size_t fill_area(Picture& page, Area area, std::span<const Panel> panels, std::size_t count) {
  const Measures& measures = panels.front().is_answer ? for_answers : for_puzzles;
  if (count == 0) {
    count = 1;
    while (
        count < panels.size() &&
        plan_at(panels.first(count + 1), usual_scale(measures.good_cell), area.size, measures.gap))
      ++count;
  }
  count = std::min(count, panels.size());
  const Plan plan = largest_plan(panels.first(count), area.size, measures);
  // Spare height goes between the rows, up to a limit, so that a few rows stay together.
  const double spread =
      std::min(plan.spare_height / static_cast<double>(plan.shelves.size()), 2 * measures.gap);
  Point corner = area.corner;
  for (const Shelf& shelf : plan.shelves) {
    corner = {area.corner.x, corner.y + shelf.heading};
    for (const Panel& panel : shelf.panels) {
      panel.add_to(page, corner, plan.scale, shelf.width);
      corner.x += shelf.width + measures.gap;
    }
    corner.y += shelf.body + measures.gap + spread;
  }
  return count;
}

}  // namespace setpiece::formats

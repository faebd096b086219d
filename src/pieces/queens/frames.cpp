#include "pieces/queens/frames.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "pieces/queens/box.hpp"
#include "pieces/queens/window.hpp"
#include "pieces/symmetry.hpp"
#include "support/counts_by_size.hpp"

namespace setpiece::pieces {
namespace {

// A full board this wide would take years.
constexpr int most_columns = 26;

// A board with some queens on it.
struct Partial {
  std::array<std::uint32_t, most_columns> open = {};      // each row's free cells that none attacks
  std::array<std::uint8_t, most_columns> column_of = {};  // in each filled row
  std::uint32_t filled_rows = 0;
  std::uint32_t filled_columns = 0;

  [[nodiscard]] Partial with(Cell queen) const {
    Partial next = *this;
    const std::uint32_t column = 1U << queen.column;
    for (int row = 0; row < most_columns; ++row) {
      const int distance = std::abs(row - queen.row);
      next.open[row] &= distance == 0 ? 0 : ~(column | column << distance | column >> distance);
    }
    next.column_of[queen.row] = static_cast<std::uint8_t>(queen.column);
    next.filled_rows |= 1U << queen.row;
    next.filled_columns |= column;
    return next;
  }
};

using Frame = std::vector<Cell>;

// A few holes destroy a board's symmetries, but prune little of the search. It is then less work to
// search the full board, and check each placement against every image of the holes (a *variant*).
PieceBoard board_to_search(const PieceBoard& box, Meter& meter) {
  constexpr double cost_of_variants = 1.4;
  const PieceBoard full(box.rows(), box.columns());
  const double density = density_of(box);
  double share = 1;  // of the full board's nodes, at the widest level: two thirds down
  for (int queens = 0; 3 * queens < 2 * box.rows(); ++queens) share *= density;
  const auto symmetries = [&](const PieceBoard& board) {
    return static_cast<double>(symmetries_of(board, Piece::queen, meter).size());
  };
  return cost_of_variants / symmetries(full) < share / symmetries(box) ? full : box;
}

class Counter {
 public:
  Counter(const PieceBoard& box, Target target, Meter& meter)
      : board_(board_to_search(box, meter)),
        target_(target),
        symmetries_(symmetries_of(board_, Piece::queen, meter)),
        left_(std::max(1, (box.columns() - Window::width) / 2)),
        right_(std::min(box.columns() - 1, left_ + Window::width)) {
    for (int row = 0; row < box.rows(); ++row) empty_.open[row] = free_in_row(board_, row);
    if (board_ == box) return;
    for (const Symmetry symmetry : symmetries_) {
      auto& holes = variant_holes_.emplace_back();
      for (Cell cell; cell.row < box.rows(); ++cell.row) {
        for (cell.column = 0; cell.column < box.columns(); ++cell.column) {
          if (box.at(symmetry.of(cell, box)) != Square::free) holes[cell.row] |= 1U << cell.column;
        }
      }
    }
  }

  // Each task has the frames that begin with one choice for the top row and the bottom row.
  [[nodiscard]] std::size_t tasks() const {
    return static_cast<std::size_t>(board_.columns()) * board_.columns();
  }

  Count run(std::size_t task, Meter& meter) const {
    const int choice = static_cast<int>(task);
    Frame frame = {{0, choice / board_.columns()}, {board_.rows() - 1, choice % board_.columns()}};
    Partial partial = empty_;
    for (const Cell queen : frame) {
      if (!is_open(partial, queen)) return 0;
      partial = partial.with(queen);
    }
    Count count;
    fill_column(partial, 0, frame, [&](const Partial& with_left) {
      fill_column(with_left, board_.columns() - 1, frame, [&](const Partial& /*framed*/) {
        const std::uint64_t keeping = symmetries_that_keep(frame);
        if (keeping == 0) return;
        const std::uint64_t inside = count_inside(cheapest_image(frame), 1, meter);
        count += variant_holes_.empty() ? Count(inside) * (symmetries_.size() / keeping)
                                        : inside / keeping;
      });
    });
    return count;
  }

 private:
  static bool is_open(const Partial& partial, Cell cell) {
    return (partial.open[cell.row] >> cell.column & 1U) != 0;
  }
  [[nodiscard]] bool is_square() const { return board_.rows() == board_.columns(); }

  // Visits each way to put a queen in the column, or to leave it as it is where that is allowed.
  // During a visit, `queens` ends with the new queen.
  // NOLINTNEXTLINE(misc-no-recursion): a level for each column
  void fill_column(const Partial& partial, int column, Frame& queens, auto visit) const {
    if ((partial.filled_columns >> column & 1U) != 0 || !is_square()) visit(partial);
    for (Cell queen = {0, column}; queen.row < board_.rows(); ++queen.row) {
      if (!is_open(partial, queen)) continue;
      queens.push_back(queen);
      visit(partial.with(queen));
      queens.pop_back();
    }
  }

  // The size of the frame's stabiliser, or 0 if the frame is not the least of its orbit.
  [[nodiscard]] std::uint64_t symmetries_that_keep(Frame frame) const {
    std::ranges::sort(frame);
    std::size_t keeping = 0;
    for (const Symmetry symmetry : symmetries_) {
      Frame image = frame;
      for (Cell& queen : image) queen = symmetry.of(queen, board_);
      std::ranges::sort(image);
      if (image < frame) return 0;
      keeping += image == frame ? 1 : 0;
    }
    return keeping;
  }

  // All images of a frame have the same count, but searching one may take half the nodes of
  // another. The widest levels are about halfway down, so the product of the choices above them
  // estimates the cost.
  [[nodiscard]] Partial cheapest_image(const Frame& frame) const {
    Partial cheapest;
    std::uint64_t fewest = UINT64_MAX;
    for (const Symmetry symmetry : symmetries_) {
      Partial image = empty_;
      for (const Cell queen : frame) image = image.with(symmetry.of(queen, board_));
      std::uint64_t choices = 1;
      for (int row = 0, levels = board_.rows() / 2; row < board_.rows() && levels > 0; ++row) {
        if ((image.filled_rows >> row & 1U) != 0) continue;
        choices *= std::popcount(image.open[row]);
        --levels;
      }
      if (choices < fewest) fewest = choices, cheapest = image;
    }
    return cheapest;
  }

  // Decides the columns from `column` on that lie outside the window. Placements are counted one
  // by one, so 64 bits hold the count.
  // NOLINTNEXTLINE(misc-no-recursion)
  std::uint64_t count_inside(const Partial& partial, int column, Meter& meter) const {
    meter.work(100);
    if (column == left_) column = right_;
    if (column >= board_.columns() - 1) return count_window(partial, meter);
    std::uint64_t count = 0;
    Frame queens;
    // NOLINTNEXTLINE(misc-no-recursion)
    const auto go_on = [&](const Partial& next) { count += count_inside(next, column + 1, meter); };
    fill_column(partial, column, queens, go_on);
    return count;
  }

  [[nodiscard]] std::uint16_t variants_that_allow(const Partial& partial) const {
    Word variants = low_bits(variant_holes_.size());
    for (Word rows = partial.filled_rows; rows != 0;) {
      const int row = pop_lowest(rows);
      for (std::size_t variant = 0; variant < variant_holes_.size(); ++variant) {
        if ((variant_holes_[variant][row] >> partial.column_of[row] & 1U) != 0)
          variants &= ~bit(variant);
      }
    }
    return static_cast<std::uint16_t>(variants);
  }

  std::uint64_t count_window(const Partial& partial, Meter& meter) const {
    const Word columns = low_bits(right_ - left_);
    Window window;
    if (is_square())
      window.needed = static_cast<std::uint16_t>(~partial.filled_columns >> left_ & columns);
    for (int row = 0, above = 0; row < board_.rows(); ++row) {
      if ((partial.filled_rows >> row & 1U) != 0) continue;
      const auto open = static_cast<std::uint16_t>(partial.open[row] >> left_ & columns);
      if (open == 0 || window.height == window.rows.size()) return 0;
      window.rows[window.height++] = {open, row - std::exchange(above, row)};
      for (std::size_t variant = 0; variant < variant_holes_.size(); ++variant)
        window.rows[window.height - 1].holes[variant] =
            static_cast<std::uint16_t>(variant_holes_[variant][row] >> left_) & open;
    }
    if (!variant_holes_.empty()) window.variants = variants_that_allow(partial);
    return count_in_lockstep(window, target_, meter);
  }

  PieceBoard board_;
  Target target_;
  std::vector<Symmetry> symmetries_;
  int left_;   // the window's first column
  int right_;  // and its end
  Partial empty_;
  std::vector<std::array<std::uint32_t, most_columns>> variant_holes_;  // by symmetry, then by row
};

bool suits(const PieceBoard& box, std::uint64_t queens) {
  return std::cmp_equal(box.rows(), queens) && box.rows() >= 2 &&
         box.columns() >= std::max(3, box.rows()) &&
         (box.columns() <= Window::width || is_dense(box));
}

}  // namespace

std::optional<Count> count_by_frames(const PieceBoard& board, std::uint64_t queens, Meter& meter,
                                     Target target) {
  for (const bool is_turned : {false, true}) {
    const std::optional<PieceBoard> box = cropped(board, most_columns, is_turned);
    if (!box || !suits(*box, queens)) continue;
    meter.enter("counting");
    const Counter counter(*box, target, meter);
    std::vector<Count> counts(counter.tasks());
    meter.run_all(counts.size(),
                  [&](std::size_t task, Meter& share) { counts[task] = counter.run(task, share); });
    return sum_of(counts);
  }
  return std::nullopt;
}

}  // namespace setpiece::pieces

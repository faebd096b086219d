#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "setpiece/picture.hpp"
#include "setpiece/sink.hpp"
#include "setpiece/write.hpp"

// The steps of an explanation, shown on their board.
namespace setpiece {

/// A board as it stands at one step. The board must outlive it.
class Walkthrough {
 public:
  /// What lies between two neighbouring cells.
  enum class Link : std::uint8_t {
    open,     ///< a domino may yet join them, or neither has a pip
    outline,  ///< of the board, or of a domino
    wall,
    ruled_out,  ///< before this step
    struck,     ///< ruled out by this step
    laid,       ///< before this step
    placed,     ///< by this step
  };

  /// Starts with the board's given dominoes laid.
  explicit Walkthrough(const DominoBoard& board);

  /// Costs only as much as the step is long.
  void take(const Deduction& step);

  [[nodiscard]] const DominoBoard& board() const { return board_; }
  [[nodiscard]] const Deduction& step() const { return step_; }
  /// As in "3. overlap (basic)".
  [[nodiscard]] std::string heading() const;
  [[nodiscard]] const Layout& laid() const { return laid_; }
  [[nodiscard]] bool has_pip(Cell cell) const {
    return board_.contains(cell) && board_.ranks()[index_of(cell)] != DominoBoard::hole;
  }
  /// The cells are in order, and may be off the board.
  [[nodiscard]] Link link(Domino place) const;

 private:
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * board_.columns() + cell.column;
  }
  [[nodiscard]] std::size_t index_of(Domino place) const {
    return 2 * index_of(place.first) + (place.first.row == place.second.row ? 0 : 1);
  }
  void lay(Domino domino, Link link);

  const DominoBoard& board_;
  Deduction step_;
  std::size_t steps_ = 0;
  Layout laid_;
  std::vector<Link> links_;
  std::vector<bool> is_covered_;
};

/// A line that says what the marks of write_step() mean.
std::string step_legend(const DominoBoard& board, Colour colour);
/// The step's sentence and its board. Of a large board, only the part round the step.
void write_step(Sink& sink, const Walkthrough& walk, Colour colour);

/// Throws InputError for a board too large for its steps to be drawn.
void require_drawable_steps(const DominoBoard& board);
Picture picture_of_step(const Walkthrough& walk, std::string_view title);

/// Sets steps side by side on A4, and gives each page to `take` as soon as it is full.
class StepPages {
 public:
  StepPages(std::string_view title, std::function<void(const Picture&)> take);

  void add(const Walkthrough& walk);
  void finish();

 private:
  void set_row();
  void end_page();

  std::string title_;
  std::function<void(const Picture&)> take_;
  std::vector<Picture> row_;
  Picture page_;
  double top_ = 0;  // of the next row
  int pages_ = 0;
  bool has_clues_ = false;
};

}  // namespace setpiece

#include <algorithm>
#include <array>
#include <string_view>

#include "formats/write/box_corners.hpp"
#include "setpiece/walkthrough.hpp"
#include "support/message.hpp"

namespace setpiece {
namespace {

using Link = Walkthrough::Link;

// A double-12 board is shown whole, and still fits a terminal of 80 columns.
constexpr int widest_window = 14;
// The basic rules look at the neighbours of neighbours.
constexpr int window_margin = 2;

constexpr std::string_view dim_tint = "\x1b[2m";
constexpr std::string_view cell_tint = "\x1b[1;33m";
constexpr std::string_view placed_tint = "\x1b[1;32m";
constexpr std::string_view struck_tint = "\x1b[1;31m";

void append_tinted(std::string& out, std::string_view text, std::string_view tint, Colour colour) {
  if (colour == Colour::ansi) out += tint;
  out += text;
  if (colour == Colour::ansi) out += "\x1b[0m";
}

struct Window {
  Cell first;
  Cell last;

  [[nodiscard]] Window with(Cell cell) const {
    return {{std::min(first.row, cell.row), std::min(first.column, cell.column)},
            {std::max(last.row, cell.row), std::max(last.column, cell.column)}};
  }
  [[nodiscard]] int side() const {
    return 1 + std::max(last.row - first.row, last.column - first.column);
  }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
           cell.column <= last.column;
  }
};

// The cells to show, the most telling first.
std::vector<Cell> marked_cells(const Deduction& step) {
  if (step.placed) return {step.placed->first, step.placed->second};
  std::vector<Cell> cells;
  for (const auto& [first, second] : step.removed) cells.insert(cells.end(), {first, second});
  // The cells of a set or a chain may lie all over the board.
  cells.insert(step.level < Grade::hard ? cells.begin() : cells.end(), step.cells.begin(),
               step.cells.end());
  return cells;
}

// The part of the board to show: it holds as many of the cells as fit.
Window window_round(const std::vector<Cell>& cells, const DominoBoard& board) {
  const Window whole = {{0, 0}, {board.rows() - 1, board.columns() - 1}};
  if (whole.side() <= widest_window) return whole;
  Window window = {cells.front(), cells.front()};
  for (const Cell cell : cells) {
    if (window.with(cell).side() <= widest_window - 2 * window_margin) window = window.with(cell);
  }
  return {{std::max(0, window.first.row - window_margin),
           std::max(0, window.first.column - window_margin)},
          {std::min(whole.last.row, window.last.row + window_margin),
           std::min(whole.last.column, window.last.column + window_margin)}};
}

class StepWriter {
 public:
  StepWriter(std::string& out, const Walkthrough& walk, Window window, Colour colour)
      : out_(out),
        walk_(walk),
        window_(window),
        colour_(colour),
        indent_(std::to_string(window.last.row + 1).size() + 4),
        width_(std::max(std::to_string(walk.board().pip_of(walk.board().order())).size() + 2,
                        std::to_string(window.last.column + 1).size() + 1)) {}

  void write() {
    write_column_labels();
    for (int row = window_.first.row; row <= window_.last.row; ++row) {
      write_links_above(row);
      write_row(row);
    }
    write_links_above(window_.last.row + 1);
  }

 private:
  [[nodiscard]] Link above(Cell cell) const {
    return walk_.link({{cell.row - 1, cell.column}, cell});
  }
  [[nodiscard]] Link left_of(Cell cell) const {
    return walk_.link({{cell.row, cell.column - 1}, cell});
  }
  void write_column_labels();
  void write_links_above(int row);
  void write_row(int row);
  void write_link(Link link, bool is_above);
  void write_pip(Cell cell);
  void end_line() {
    out_.erase(out_.find_last_not_of(' ') + 1);
    out_ += '\n';
  }

  std::string& out_;
  const Walkthrough& walk_;
  Window window_;
  Colour colour_;
  std::size_t indent_;
  std::size_t width_;  // of a cell
};

void StepWriter::write_column_labels() {
  out_.append(indent_, ' ');
  for (int column = window_.first.column; column <= window_.last.column; ++column) {
    const std::string label = 'c' + std::to_string(column + 1);
    out_.append(width_ - label.size(), ' ');
    append_tinted(out_, label, dim_tint, colour_);
    out_ += ' ';
  }
  end_line();
}

void StepWriter::write_links_above(int row) {
  const auto line = [](Link link) { return link == Link::outline || link == Link::wall ? 1U : 0U; };
  out_.append(indent_, ' ');
  for (int column = window_.first.column; column <= window_.last.column + 1; ++column) {
    out_ +=
        formats::box_corners[line(left_of({row - 1, column})) + 2 * line(above({row, column})) +
                             4 * line(left_of({row, column})) + 8 * line(above({row, column - 1}))];
    if (column <= window_.last.column) write_link(above({row, column}), true);
  }
  end_line();
}

void StepWriter::write_row(int row) {
  const std::string label = 'r' + std::to_string(row + 1);
  out_.append(indent_ - label.size() - 1, ' ');
  append_tinted(out_, label, dim_tint, colour_);
  out_ += ' ';
  for (int column = window_.first.column; column <= window_.last.column + 1; ++column) {
    write_link(left_of({row, column}), false);
    if (column <= window_.last.column) write_pip({row, column});
  }
  end_line();
}

// A link above a cell is as wide as the cell, with its mark over the last digit.
void StepWriter::write_link(Link link, bool is_above) {
  if (link == Link::outline || link == Link::wall) {
    const bool is_wall = link == Link::wall;
    if (!is_above) out_ += is_wall ? "┃" : "│";
    for (std::size_t at = 0; is_above && at < width_; ++at) out_ += is_wall ? "━" : "─";
    return;
  }
  if (is_above) out_.append(width_ - 2, ' ');
  if (link == Link::placed) {
    append_tinted(out_, is_above ? "‖" : "=", placed_tint, colour_);
  } else if (link == Link::struck) {
    append_tinted(out_, "×", struck_tint, colour_);
  } else {
    out_ += link == Link::ruled_out ? "·" : " ";
  }
  if (is_above) out_ += ' ';
}

void StepWriter::write_pip(Cell cell) {
  const std::string pip = walk_.has_pip(cell) ? std::to_string(walk_.board().at(cell)) : "";
  out_.append(width_ - pip.size() - 2, ' ');
  if (std::ranges::binary_search(walk_.step().cells, cell)) {
    append_tinted(out_, '[' + pip + ']', cell_tint, colour_);
  } else {
    ((out_ += ' ') += pip) += ' ';
  }
}

}  // namespace

std::string step_legend(const DominoBoard& board, Colour colour) {
  std::string legend;
  append_tinted(legend, "[ ]", cell_tint, colour);
  append_tinted(legend += " the step's cells   ", "=", placed_tint, colour);
  append_tinted(legend += " placed   ", "×", struck_tint, colour);
  return legend + " ruled out   · ruled out before" +
         (board.rules().walls.empty() ? "\n" : "   ┃ wall\n");
}

void write_step(Sink& sink, const Walkthrough& walk, Colour colour) {
  sink.text += '\n' + walk.heading() + ": " + walk.step().reason + '\n';
  const std::vector<Cell> cells = marked_cells(walk.step());
  const DominoBoard& board = walk.board();
  if (cells.empty() && std::max(board.rows(), board.columns()) > widest_window) return;
  const Window window = window_round(cells, board);
  StepWriter(sink.text, walk, window, colour).write();
  if (!std::ranges::all_of(cells, [&](Cell cell) { return window.contains(cell); }))
    sink.text += "  The step reaches beyond this part of the board.\n";
  sink.offer();
}

}  // namespace setpiece

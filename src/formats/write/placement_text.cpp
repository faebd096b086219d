#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "board/piece_table.hpp"
#include "setpiece/errors.hpp"
#include "setpiece/write.hpp"

namespace setpiece {
namespace {

enum Mark : std::uint8_t { has_piece = 1, in_every = 2, in_none = 4 };

// Three characters wide. Without colour, shading does the chequering.
void draw_square(std::string& out, Square square, unsigned marks, std::string_view piece, bool dark,
                 Colour colour) {
  const bool is_ansi = colour == Colour::ansi;
  if (is_ansi) out += dark ? "\x1b[38;5;16;48;5;137m" : "\x1b[38;5;16;48;5;223m";
  const std::string_view ground = dark && !is_ansi ? "░" : " ";
  if (square == Square::wall) {
    out += "███";
  } else if ((marks & in_every) != 0) {
    out.append("[").append(piece).append("]");
  } else {
    const std::string_view empty = (marks & in_none) != 0 ? "-" : ground;
    out.append(ground)
        .append(square == Square::hole     ? "×"
                : (marks & has_piece) != 0 ? piece
                                           : empty)
        .append(ground);
  }
}

// Draws each kind of square once, and copies it from then on.
class SquareLooks {
 public:
  SquareLooks(Piece piece, Colour colour) : symbol_(rules_of(piece).symbol), colour_(colour) {}

  const std::string& of(Square square, unsigned marks, bool dark) {
    std::string& look = looks_[static_cast<std::size_t>(square)][marks][dark ? 1 : 0];
    if (look.empty()) draw_square(look, square, marks, symbol_, dark, colour_);
    return look;
  }

 private:
  std::string_view symbol_;
  Colour colour_;
  std::array<std::array<std::array<std::string, 2>, (has_piece | in_every | in_none) + 1>, 3>
      looks_;
};

// Some cells of a board, to be asked about in row order.
class MarkedCells {
 public:
  MarkedCells(const PieceBoard& board, std::span<const Cell> cells, Mark mark)
      : rest_(cells), mark_(mark) {
    if (!std::ranges::all_of(cells, [&](Cell cell) { return board.contains(cell); })) {
      throw InputError("a cell to be drawn is off the board");
    }
    if (std::ranges::is_sorted(cells)) return;
    sorted_.assign(cells.begin(), cells.end());
    std::ranges::sort(sorted_);
    rest_ = sorted_;
  }

  unsigned mark_at(Cell cell) {
    unsigned mark = 0;
    for (; !rest_.empty() && rest_.front() == cell; rest_ = rest_.subspan(1)) mark = mark_;
    return mark;
  }

 private:
  std::span<const Cell> rest_;
  Mark mark_;
  std::vector<Cell> sorted_;  // only where they came in another order
};

void draw_border(Sink& sink, std::string_view left, int columns, std::string_view right) {
  sink.text += left;
  for (int column = 0; column < columns; ++column) {
    sink.text += "───";
    sink.offer();
  }
  sink.text += right;
}

}  // namespace

void draw(Sink& sink, const PieceBoard& board, Piece piece, std::span<const Cell> cells,
          Colour colour, const ForcedCells& forced) {
  constexpr std::int64_t most_drawn_cells = 1 << 25;  // about 200 MB of text
  if (std::int64_t{board.rows()} * board.columns() > most_drawn_cells) {
    throw InputError("a board of over 2^25 cells is too large to draw: use --json");
  }
  MarkedCells pieces(board, cells, has_piece);
  MarkedCells always(board, forced.always, in_every);
  MarkedCells never(board, forced.never, in_none);
  SquareLooks looks(piece, colour);
  draw_border(sink, "┌", board.columns(), "┐\n");
  for (Cell cell; cell.row < board.rows(); ++cell.row) {
    sink.text += "│";
    for (cell.column = 0; cell.column < board.columns(); ++cell.column) {
      const unsigned marks = pieces.mark_at(cell) | always.mark_at(cell) | never.mark_at(cell);
      sink.text += looks.of(board.at(cell), marks, (cell.row + cell.column) % 2 == 1);
      sink.offer();
    }
    sink.text += colour == Colour::ansi ? "\x1b[0m│\n" : "│\n";
  }
  draw_border(sink, "└", board.columns(), "┘\n");
}

}  // namespace setpiece

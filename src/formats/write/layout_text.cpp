#include <algorithm>
#include <string_view>
#include <vector>

#include "board/domino_set.hpp"
#include "formats/write/box_corners.hpp"
#include "formats/write/owners.hpp"
#include "setpiece/write.hpp"

namespace setpiece {
namespace {

using formats::Owners;

void append_padded(std::string& out, const std::string& text, std::size_t width) {
  out.append(width - std::min(width, text.size()), ' ').append(text);
}

// Writes lines with no spaces at their ends, by holding spaces back until something follows them.
class TrimmedLines {
 public:
  explicit TrimmedLines(Sink& sink) : sink_(sink) {}

  void skip(std::size_t spaces) { spaces_ += spaces; }
  void put(std::string_view text) {
    if (text == " ") return skip(1);
    for (; spaces_ > 0; --spaces_) {
      sink_.text += ' ';
      sink_.offer();
    }
    sink_.text += text;
    sink_.offer();
  }
  void end_line() {
    spaces_ = 0;
    put("\n");
  }

 private:
  Sink& sink_;
  std::size_t spaces_ = 0;
};

// The line of corners and edges above a row.
void draw_rule(TrimmedLines& out, const DominoBoard& board, const Owners& owners, int row,
               std::size_t width) {
  for (int column = 0; column <= board.columns(); ++column) {
    const int upper_left = owners.at({row - 1, column - 1});
    const int upper_right = owners.at({row - 1, column});
    const int lower_left = owners.at({row, column - 1});
    const int lower_right = owners.at({row, column});
    out.put(formats::box_corners[(upper_left != upper_right ? 1 : 0) +
                                 (upper_right != lower_right ? 2 : 0) +
                                 (lower_left != lower_right ? 4 : 0) +
                                 (upper_left != lower_left ? 8 : 0)]);
    const std::string_view edge = formats::is_walled(board, {{row - 1, column}, {row, column}})
                                      ? "━"
                                  : upper_right != lower_right ? "─"
                                                               : " ";
    for (std::size_t at = 0; at < width; ++at) out.put(edge);
  }
  out.end_line();
}

}  // namespace

void draw(Sink& sink, const DominoBoard& board, const Layout& layout, Colour colour) {
  const Layout laid = formats::with_givens(board, layout);
  const Owners owners(board, laid);
  const std::size_t digits = std::to_string(board.pip_of(board.order())).size();
  TrimmedLines out(sink);
  for (int row = 0; row < board.rows(); ++row) {
    draw_rule(out, board, owners, row, digits + 2);
    for (int column = 0; column <= board.columns(); ++column) {
      const int owner = owners.at({row, column});
      out.put(formats::is_walled(board, {{row, column - 1}, {row, column}}) ? "┃"
              : owners.at({row, column - 1}) != owner                       ? "│"
                                                                            : " ");
      const bool is_given = owner >= 0 && formats::is_given(board, laid[owner]);
      out.put(is_given ? "(" : " ");
      const bool is_tinted = colour == Colour::ansi && owner >= 0;
      if (is_tinted)
        out.put(laid[owner].first.row == laid[owner].second.row ? "\x1b[36m" : "\x1b[33m");
      const std::string pip =
          owner == Owners::outside ? " " : std::to_string(board.at({row, column}));
      out.skip(digits - pip.size());
      out.put(pip);
      if (is_tinted) out.put("\x1b[0m");
      out.put(is_given ? ")" : " ");
    }
    out.end_line();
  }
  draw_rule(out, board, owners, board.rows(), digits + 2);
}

void numbered_grid(Sink& sink, const DominoBoard& board, const Layout& layout) {
  const Owners owners(board, layout);
  const auto rank_at = [&](Cell cell) {
    return board.ranks()[cell.row * board.columns() + cell.column];
  };
  // The first number of each domino, whose copies take the next ones.
  std::vector<int> next_number(dominoes_in_set(board.order()));
  for (int low = 0, number = 1; low <= board.order(); ++low) {
    for (int high = low; high <= board.order(); number += board.copies_of(low, high++))
      next_number[domino_id(low, high)] = number;
  }
  std::vector<int> numbers;
  numbers.reserve(layout.size());
  for (const auto& [first, second] : layout) {
    const int copies = board.copies_of(rank_at(first), rank_at(second));
    int& next = next_number[domino_id(rank_at(first), rank_at(second))];
    numbers.push_back(copies > 1 ? next++ : next);
  }
  const std::size_t digits = std::to_string(pip_cells_of(board) / 2).size();
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      const int owner = owners.at({row, column});
      append_padded(sink.text, owner < 0 ? "#" : std::to_string(numbers[owner]),
                    digits + (column > 0 ? 1 : 0));
      sink.offer();
    }
    sink.text += '\n';
  }
}

}  // namespace setpiece

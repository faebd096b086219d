#include "contest/piece_text.hpp"

#include <algorithm>
#include <iterator>

namespace setpiece::contest {

PieceBoard read_squares(Scanner& in, std::int64_t rows, std::int64_t columns,
                        const CellSymbols& cells) {
  std::string allowed;
  std::ranges::remove_copy(cells.symbols, std::back_inserter(allowed), '\n');
  PieceBoard board(static_cast<int>(rows), static_cast<int>(columns), Square::hole);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (column > 0 && cells.is_spaced) in.space();
      const char symbol = allowed[in.symbol(cells.expected, allowed)];
      board.set({row, column}, static_cast<Square>(cells.symbols.find(symbol)));
    }
    in.end_line();
  }
  return board;
}

std::string write_squares(const PieceBoard& board, const CellSymbols& cells) {
  std::string text;
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      if (column > 0 && cells.is_spaced) text += ' ';
      text += cells.symbols[static_cast<std::size_t>(board.at({row, column}))];
    }
    text += '\n';
  }
  return text;
}

}  // namespace setpiece::contest

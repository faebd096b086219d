#include "contest/domino_text.hpp"

namespace setpiece::contest {

DominoBoard read_pips(Scanner& in, const PipGrid& grid) {
  std::vector<int> pips;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      if (column > 0 && grid.is_spaced) in.space();
      pips.push_back(static_cast<int>(in.symbol("a pip from 0 to 6", "0123456")));
    }
    in.end_line();
  }
  return {grid.rows, grid.columns, pips};
}

std::string write_pips(const DominoBoard& board, const PipGrid& grid) {
  std::string text;
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      if (column > 0 && grid.is_spaced) text += ' ';
      text += std::to_string(board.at({row, column}));
    }
    text += '\n';
  }
  return text;
}

}  // namespace setpiece::contest

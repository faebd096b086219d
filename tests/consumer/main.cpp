#include <iostream>
#include <setpiece/setpiece.hpp>

int main() {
  const auto board = setpiece::parse_piece_board("1 1 0\n1 # 1\n1 1 1");
  const auto best = setpiece::best_placement(board, setpiece::Piece::bishop);
  const auto puzzle = setpiece::parse_domino_board("000/111");
  std::cout << best.cells.size() << ' ' << setpiece::count_layouts(puzzle) << '\n';
}

// Baekjoon 1799: the most bishops on a board with holes.
//
// A bishop takes up one diagonal and one antidiagonal. So join the two lines through each free
// cell, and a placement is a matching between diagonals and antidiagonals.
#include <iostream>
#include <vector>

namespace {

std::vector<std::vector<int>> crossings;  // the antidiagonals that each diagonal can use
std::vector<int> holder;                  // the diagonal that uses each antidiagonal, or -1

// Finds a place for this diagonal's bishop, moving other bishops along if that helps.
bool place(int diagonal, std::vector<bool>& asked) {  // NOLINT(misc-no-recursion)
  for (const int anti : crossings[diagonal]) {
    if (asked[anti]) continue;
    asked[anti] = true;
    if (holder[anti] < 0 || place(holder[anti], asked)) {
      holder[anti] = diagonal;
      return true;
    }
  }
  return false;
}

}  // namespace

int main() {
  int side = 0;
  std::cin >> side;
  const int lines = 2 * side - 1;
  crossings.resize(lines);
  holder.assign(lines, -1);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      int is_free = 0;
      std::cin >> is_free;
      if (is_free == 1) crossings[row - column + side - 1].push_back(row + column);
    }
  }
  int bishops = 0;
  for (int diagonal = 0; diagonal < lines; ++diagonal) {
    std::vector<bool> asked(lines);
    if (place(diagonal, asked)) ++bishops;
  }
  std::cout << bishops << '\n';
}

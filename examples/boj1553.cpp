// Baekjoon 1553: the ways to cut 8 rows of 7 pips into one double-6 set.
//
// The first uncovered cell in row order can only pair with its right or its lower neighbour.
#include <algorithm>
#include <iostream>

namespace {

const int rows = 8;
const int columns = 7;
char pip[rows][columns];
bool covered[rows][columns];
bool used[7][7];  // by smaller pip and then larger, since (3,0) is (0,3)

int count_from(int cell) {  // NOLINT(misc-no-recursion)
  if (cell == rows * columns) return 1;
  const int row = cell / columns;
  const int column = cell % columns;
  if (covered[row][column]) return count_from(cell + 1);

  int layouts = 0;
  for (int down = 0; down <= 1; ++down) {
    const int next_row = row + down;
    const int next_column = column + 1 - down;
    if (next_row == rows || next_column == columns || covered[next_row][next_column]) continue;
    const int one = pip[row][column] - '0';
    const int other = pip[next_row][next_column] - '0';
    bool& is_used = used[std::min(one, other)][std::max(one, other)];
    if (is_used) continue;
    is_used = covered[next_row][next_column] = true;
    layouts += count_from(cell + 1);
    is_used = covered[next_row][next_column] = false;
  }
  return layouts;
}

}  // namespace

int main() {
  for (auto& row : pip) {
    for (char& cell : row) std::cin >> cell;
  }
  std::cout << count_from(0) << '\n';
}

// The textbook search for 8x7 domino boards, as tight as a contest entry: fixed sizes, bit masks
// and no checks. It reads boards from a file, and prints the number of layouts of each.
#include <array>
#include <bit>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

namespace {

constexpr int columns = 7;
constexpr int cells = 56;
// For each cell, the bit of the domino to its right and of the one below; 0 at an edge.
std::array<std::uint32_t, cells> across;
std::array<std::uint32_t, cells> down;

// NOLINTNEXTLINE(misc-no-recursion): 28 deep
std::uint64_t count(std::uint64_t uncovered, std::uint32_t unused) {
  if (uncovered == 0) return 1;
  const int cell = std::countr_zero(uncovered);
  uncovered &= uncovered - 1;
  const std::uint64_t right = std::uint64_t{2} << cell;
  const std::uint64_t below = std::uint64_t{1} << columns << cell;
  std::uint64_t layouts = 0;
  if ((uncovered & right) != 0 && (unused & across[cell]) != 0) {
    layouts += count(uncovered ^ right, unused ^ across[cell]);
  }
  if ((unused & down[cell]) != 0) layouts += count(uncovered ^ below, unused ^ down[cell]);
  return layouts;
}

std::uint32_t domino(int one, int other) {
  const int high = std::max(one, other);
  return 1U << (high * (high + 1) / 2 + std::min(one, other));
}

}  // namespace

int main(int /*argc*/, char** argv) {
  std::ostringstream file;
  file << std::ifstream(argv[1]).rdbuf();
  std::array<int, cells> pips = {};
  int filled = 0;
  std::string out;
  for (const char symbol : file.view()) {
    if (symbol < '0') continue;
    pips[filled++] = symbol - '0';
    if (filled < cells) continue;
    filled = 0;
    for (int cell = 0; cell < cells; ++cell) {
      across[cell] = (cell + 1) % columns != 0 ? domino(pips[cell], pips[cell + 1]) : 0;
      down[cell] = cell + columns < cells ? domino(pips[cell], pips[cell + columns]) : 0;
    }
    out += std::to_string(count((std::uint64_t{1} << cells) - 1, ~0U)) + '\n';
  }
  std::cout << out;
}

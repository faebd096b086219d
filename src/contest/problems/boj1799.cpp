#include "contest/piece_text.hpp"

// Baekjoon 1799: the most bishops on a square board with holes.
namespace setpiece::contest {
namespace {

constexpr int most_side = 10;
constexpr CellSymbols cells = {"10\n", "1 (free) or 0 (hole)", true};

std::optional<Case> read(Scanner& in) {
  const std::int64_t side = in.integer("N", {1, most_side, longest_side});
  in.end_line();
  return Case{read_squares(in, side, side, cells)};
}

}  // namespace

Problem boj1799() {
  return {.name = "boj1799",
          .piece = Piece::bishop,
          .read = read,
          .answer = answer_with_max<Piece::bishop>};
}

}  // namespace setpiece::contest

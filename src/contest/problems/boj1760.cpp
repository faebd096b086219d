#include "contest/piece_text.hpp"

// Baekjoon 1760: the most rooks on a rectangle with holes and walls.
namespace setpiece::contest {
namespace {

constexpr int most_side = 100;
constexpr CellSymbols cells = {"012", "0 (free), 1 (hole) or 2 (wall)", true};

std::optional<Case> read(Scanner& in) {
  const std::int64_t rows = in.integer("the number of rows", {1, most_side, max_piece_cells});
  in.space();
  const std::int64_t columns =
      in.integer("the number of columns", {1, most_side, max_piece_cells / rows});
  in.end_line();
  return Case{read_squares(in, rows, columns, cells)};
}

}  // namespace

Problem boj1760() {
  return {.name = "boj1760",
          .piece = Piece::rook,
          .read = read,
          .answer = answer_with_max<Piece::rook>};
}

}  // namespace setpiece::contest

#include "contest/piece_text.hpp"

// UVa 639: the most rooks on small square boards with walls.
namespace setpiece::contest {
namespace {

constexpr int most_side = 4;
constexpr CellSymbols cells = {".\nX", ". (free) or X (wall)", false};

std::optional<Case> read(Scanner& in) {
  if (!in.is_strict() && in.at_end()) return std::nullopt;
  const std::int64_t side = in.integer("n, or 0 to end,", {0, most_side, longest_side});
  in.end_line();
  if (side == 0) return std::nullopt;
  return Case{read_squares(in, side, side, cells)};
}

}  // namespace

Problem uva639() {
  return {.name = "uva639",
          .piece = Piece::rook,
          .is_repeated = true,
          .read = read,
          .answer = answer_with_max<Piece::rook>};
}

}  // namespace setpiece::contest

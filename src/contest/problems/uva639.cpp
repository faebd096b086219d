#include "contest/piece_text.hpp"
#include "contest/piece_trials.hpp"

// UVa 639: the most rooks on small square boards with walls.
namespace setpiece::contest {
namespace {

constexpr int most_side = 4;
constexpr BoardFamily family = {.most_side = most_side, .has_walls = true};
constexpr CellSymbols cells = {".\nX", ". (free) or X (wall)", false};

std::optional<Case> read(Scanner& in) {
  if (!in.is_strict() && in.at_end()) return std::nullopt;
  const std::int64_t side = in.integer("n, or 0 to end,", {0, most_side, longest_side});
  in.end_line();
  if (side == 0) return std::nullopt;
  return Case{read_squares(in, side, side, cells)};
}

std::string write(const Case& input) {
  return std::to_string(input.squares().rows()) + '\n' + write_squares(input.squares(), cells);
}

}  // namespace

Problem uva639() {
  return {.name = "uva639",
          .piece = Piece::rook,
          .is_repeated = true,
          .last_line = "0\n",
          .read = read,
          .write = write,
          .answer = answer_with_max<Piece::rook>,
          .edge_cases = [](Random& random) { return edge_boards(family, random); },
          .random_case = [](Random& random,
                            int percent) { return random_board(family, random, percent); },
          .simplify = [](const Case& input) { return simpler_boards(family, input); },
          .mistakes = piece_mistakes(Piece::rook, family)};
}

}  // namespace setpiece::contest

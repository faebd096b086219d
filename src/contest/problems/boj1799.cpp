#include "contest/piece_text.hpp"
#include "contest/piece_trials.hpp"

// Baekjoon 1799: the most bishops on a square board with holes.
namespace setpiece::contest {
namespace {

constexpr int most_side = 10;
constexpr BoardFamily family = {.most_side = most_side, .has_holes = true};
constexpr CellSymbols cells = {"10\n", "1 (free) or 0 (hole)", true};

std::optional<Case> read(Scanner& in) {
  const std::int64_t side = in.integer("N", {1, most_side, longest_side});
  in.end_line();
  return Case{read_squares(in, side, side, cells)};
}

std::string write(const Case& input) {
  return std::to_string(input.squares().rows()) + '\n' + write_squares(input.squares(), cells);
}

}  // namespace

Problem boj1799() {
  return {.name = "boj1799",
          .piece = Piece::bishop,
          .read = read,
          .write = write,
          .answer = answer_with_max<Piece::bishop>,
          .edge_cases = [](Random& random) { return edge_boards(family, random); },
          .random_case = [](Random& random,
                            int percent) { return random_board(family, random, percent); },
          .simplify = [](const Case& input) { return simpler_boards(family, input); },
          .mistakes = piece_mistakes(Piece::bishop, family)};
}

}  // namespace setpiece::contest

#include "contest/piece_text.hpp"

// UVa 861: the ways to place k bishops on a full square board.
namespace setpiece::contest {
namespace {

constexpr int most_side = 8;

Case case_of(std::int64_t side, std::int64_t pieces) {
  return {PieceBoard(static_cast<int>(side), static_cast<int>(side)),
          static_cast<std::uint64_t>(pieces)};
}

std::optional<Case> read(Scanner& in) {
  if (!in.is_strict() && in.at_end()) return std::nullopt;
  const std::int64_t side = in.integer("n, or 0 to end,", {0, most_side, longest_side});
  in.space();
  const std::int64_t pieces = in.integer("k", {0, side * side, side == 0 ? 0 : max_piece_cells});
  in.end_line();
  if (side == 0) return std::nullopt;
  return case_of(side, pieces);
}

std::string answer(const Case& input, std::size_t /*index*/, const Options& options) {
  const Size size = Size::exactly(input.pieces);
  return count_placements(input.squares(), Piece::bishop, size, options).to_string() + '\n';
}

}  // namespace

Problem uva861() {
  return {.name = "uva861",
          .piece = Piece::bishop,
          .is_repeated = true,
          .read = read,
          .answer = answer};
}

}  // namespace setpiece::contest

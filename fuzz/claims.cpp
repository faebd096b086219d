// Whatever verify accepts is right.
#include <algorithm>

#include "fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace setpiece;
  static const PieceBoard squares = parse_piece_board("110/1#1");
  static const DominoBoard pips = parse_domino_board("000/111");
  std::vector<Claim> claims;
  try {
    claims = parse_claims(input);
  } catch (const ParseError&) {
    return;
  }
  for (const Claim& claim : claims) {
    if (const auto* placement = std::get_if<Placement>(&claim)) {
      require(find_fault(squares, *placement) ||
              std::ssize(placement->cells) == max_pieces(squares, placement->piece));
    } else if (const auto* forced = std::get_if<ForcedClaim>(&claim)) {
      if (find_false_claim(squares, *forced)) continue;
      const ForcedCells truth = forced_cells(squares, forced->placement.piece);
      require(std::ranges::is_permutation(forced->always.value_or(truth.always), truth.always));
      require(std::ranges::is_permutation(forced->never.value_or(truth.never), truth.never));
    } else if (const auto* layout = std::get_if<Layout>(&claim)) {
      require(find_fault(pips, *layout) || layout->size() == 3);
    }
  }
}

#pragma once

#include <string>
#include <string_view>

#include "contest/problem.hpp"

// What the piece problems share in their text.
namespace setpiece::contest {

/// The side of the largest square board that setpiece takes.
inline constexpr std::int64_t longest_side = 1 << 15U;

struct CellSymbols {
  std::string_view symbols;  ///< for free, hole and wall; '\n' where the problem has none
  std::string_view expected;
  bool is_spaced;
};

PieceBoard read_squares(Scanner& in, std::int64_t rows, std::int64_t columns,
                        const CellSymbols& cells);
std::string write_squares(const PieceBoard& board, const CellSymbols& cells);

template <Piece Kind>
std::string answer_with_max(const Case& input, std::size_t /*index*/, const Options& options) {
  return std::to_string(max_pieces(input.squares(), Kind, options)) + '\n';
}

}  // namespace setpiece::contest

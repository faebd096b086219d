#pragma once

#include <vector>

#include "contest/piece_trials.hpp"

// Models of wrong programs. Where two fit a submission, the earlier is named.
namespace setpiece::contest {

inline constexpr std::string_view absolute_diagonal =
    "abs(r-c) as a diagonal, which makes two diagonals one: use r-c+n-1";
inline constexpr std::string_view visited_not_reset =
    "`visited` not reset between augmenting searches, so the matching never changes a pair";
inline constexpr std::string_view holes_ignored = "holes ignored: no piece may stand on one";

std::vector<Mistake> domino_mistakes();
/// For the number of ways to place a queen in each row.
std::vector<Mistake> queen_mistakes();
/// For the most pieces.
std::vector<Mistake> piece_mistakes(const BoardFamily& family);
/// The most pieces, with one kind of square taken for another.
Mistake confusion(Piece piece, Square real, Square taken_for, std::string_view name,
                  std::string_view description);
/// The first two symbols of a grid read the wrong way round.
Mistake swapped_symbols(Piece piece, std::string_view symbols);

}  // namespace setpiece::contest

#pragma once

#include <array>
#include <span>
#include <string_view>

#include "setpiece/pieces.hpp"

// How each piece moves. A *line* is a set of cells that holds one piece at most: a *run* of a
// sliding piece from wall to wall, a king's 2x2 *block*, or the two ends of a knight's *leap*. The
// methods that solve each piece have a table of their own, in pieces/solver.cpp.
namespace setpiece {

struct PieceRules {
  Piece piece;
  std::string_view name;
  std::string_view symbol;
  std::span<const Cell> moves;            ///< those to a later cell in row order
  bool slides;                            ///< whether a move repeats, as far as a wall
  std::span<const Direction> directions;  ///< of its lines
  bool keeps_colour = false;              ///< so light and dark cells are two problems
};

inline constexpr std::size_t most_moves = 4;

namespace piece_parts {

inline constexpr std::array<Cell, 4> steps = {{{1, 1}, {1, -1}, {0, 1}, {1, 0}}};
inline constexpr std::array runs = {Direction::diagonal, Direction::antidiagonal, Direction::row,
                                    Direction::column};
inline constexpr std::array blocks = {Direction::block};
inline constexpr std::array<Cell, 4> jumps = {{{1, -2}, {1, 2}, {2, -1}, {2, 1}}};
inline constexpr std::array leaps = {Direction::leap_left, Direction::leap_right,
                                     Direction::leap_down_left, Direction::leap_down_right};

inline constexpr std::array table = {
    PieceRules{Piece::bishop, "bishop", "♝", std::span(steps).first(2), true,
               std::span(runs).first(2), true},
    PieceRules{Piece::rook, "rook", "♜", std::span(steps).last(2), true, std::span(runs).last(2)},
    PieceRules{Piece::queen, "queen", "♛", steps, true, runs},
    PieceRules{Piece::king, "king", "♚", steps, false, blocks},
    PieceRules{Piece::knight, "knight", "♞", jumps, false, leaps},
};

}  // namespace piece_parts

/// Throws InputError for a value that names no piece.
const PieceRules& rules_of(Piece piece);
/// Follows a switch that handles every piece.
[[noreturn]] void refuse_unknown(Piece piece);

/// From a cell to the next one of its run or leap, in row order, or across a block.
/// Throws InputError for an unknown value.
Cell step_of(Direction direction);
constexpr bool is_run(Direction direction) { return direction <= Direction::column; }

}  // namespace setpiece

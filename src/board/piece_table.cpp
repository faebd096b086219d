#include "board/piece_table.hpp"

#include <algorithm>

#include "setpiece/errors.hpp"
#include "setpiece/names.hpp"
#include "support/message.hpp"

namespace setpiece {
namespace {

const PieceRules* find_rules(Piece piece) {
  const auto* rules = std::ranges::find(piece_parts::table, piece, &PieceRules::piece);
  return rules == piece_parts::table.end() ? nullptr : rules;
}

}  // namespace

const PieceRules& rules_of(Piece piece) {
  if (const PieceRules* rules = find_rules(piece)) return *rules;
  refuse_unknown(piece);
}

void refuse_unknown(Piece piece) {
  throw InputError(message("there is no piece number {}", static_cast<int>(piece)));
}

Cell step_of(Direction direction) {
  switch (direction) {
    case Direction::block:
    case Direction::diagonal: return {1, 1};
    case Direction::antidiagonal: return {1, -1};
    case Direction::row: return {0, 1};
    case Direction::column: return {1, 0};
    case Direction::leap_left: return {1, -2};
    case Direction::leap_right: return {1, 2};
    case Direction::leap_down_left: return {2, -1};
    case Direction::leap_down_right: return {2, 1};
  }
  throw InputError(message("there is no direction number {}", static_cast<int>(direction)));
}

std::string_view name_of(Piece piece) {
  const PieceRules* rules = find_rules(piece);
  return rules == nullptr ? "" : rules->name;
}

}  // namespace setpiece

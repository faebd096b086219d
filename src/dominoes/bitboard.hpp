#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/bits.hpp"
#include "board/meter.hpp"
#include "dominoes/bitboard_tables.hpp"
#include "dominoes/reduction.hpp"

// The kernel for boards of up to 64 cells. Bit i of a word is cell i in row order:
//
//     0 1 2 3      `across` bit i: a domino may lie on cells i and i + 1
//     4 5 6 7      `down`   bit i: a domino may stand on cells i and i + width
namespace setpiece::dominoes {

inline bool fits_bitboard(const DominoBoard& board) { return board.ranks().size() <= 64; }

struct Places {
  Word across = 0;
  Word down = 0;

  bool operator==(const Places&) const = default;
  [[nodiscard]] bool any() const { return (across | down) != 0; }
};

struct Position {
  Places live;
  Word uncovered = 0;
};

class Bitboard {
 public:
  explicit Bitboard(const DominoBoard& board);

  [[nodiscard]] Position start() const { return start_; }

  /// Lays `moves` and all that is then forced, adding it to `laid`. False on a contradiction.
  /// Afterwards the first uncovered cell has both of its places live.
  bool settle(Position& position, Places moves, Places& laid) const;

 private:
  void lay(Position& position, Places moves, Places& laid) const;
  bool find_lone_places(const Position& position, Places& lone) const;

  unsigned width_;
  Position start_;
  BitboardTables tables_;
};

std::uint64_t count_on_bitboard(const DominoBoard& board, Meter& meter);

/// Every layout once. Copyable.
class BitboardLayouts {
 public:
  explicit BitboardLayouts(const DominoBoard& board);

  std::optional<std::vector<Slot>> next(Meter& meter);

 private:
  struct Branch {
    Position position;
    Places laid;
    Places moves;
  };

  Bitboard board_;
  std::vector<Branch> pending_;
};

}  // namespace setpiece::dominoes

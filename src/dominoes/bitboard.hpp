#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dominoes/bitboard_tables.hpp"
#include "dominoes/reduction.hpp"
#include "support/meter.hpp"

// Backtracking with unit propagation on bitboards, for one board of up to 64 cells.
namespace setpiece::dominoes {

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

  BitboardTables tables_ = {};
  std::vector<Branch> pending_;
};

}  // namespace setpiece::dominoes

#include "pieces/two_lines/lattice.hpp"

#include <algorithm>
#include <array>

#include "board/bit_planes.hpp"
#include "board/piece_table.hpp"
#include "support/vectors.hpp"

namespace setpiece::pieces {
namespace {

using Tile = std::array<Word, 64>;

SETPIECE_KERNEL std::size_t count_bits(const Bits& bits) {
  std::size_t count = 0;
  for (const Word word : bits) count += std::popcount(word);
  return count;
}

// Transposes a 64x64 bit matrix, by exchanging the off-diagonal quarters of every square of side 2
// * Half and then recursing.
template <std::size_t Half>
void exchange_quarters(Tile& tile) {
  constexpr Word low_halves = ~Word{0} / (bit(Half) + 1);
  for (std::size_t square = 0; square < 64; square += 2 * Half) {
    for (std::size_t row = square; row < square + Half; ++row) {
      const Word difference = (tile[row] >> Half ^ tile[row + Half]) & low_halves;
      tile[row] ^= difference << Half;
      tile[row + Half] ^= difference;
    }
  }
  if constexpr (Half > 1) exchange_quarters<Half / 2>(tile);
}

// Reads 64 diagonals over up to 64 rows, and gives a word for each diagonal. `column` is where the
// first diagonal meets the top row, which may be off the board.
SETPIECE_KERNEL bool read_diagonals(const Word* plane, std::int64_t columns, std::int64_t top,
                                    std::int64_t rows, std::int64_t column, Tile& tile) {
  Word any = 0;
  if (rows == 64 && column >= 0 && column + 127 <= columns) {
    for (std::int64_t row = 0; row < 64; ++row) {
      any |= tile[row] = window(plane, (top + row) * columns + column + row);
    }
  } else {
    tile = {};
    for (std::int64_t row = 0; row < rows; ++row) {
      const std::int64_t first = std::max<std::int64_t>(0, column + row);
      const std::int64_t end = std::min(columns, column + row + 64);
      if (first >= end) continue;
      const Word cells = window(plane, (top + row) * columns + first) & low_bits(end - first);
      any |= tile[row] = cells << (first - column - row);
    }
  }
  if (any != 0) exchange_quarters<32>(tile);
  return any != 0;
}

double turned_bytes(const PieceBoard& board) {
  const double planes = BitPlanes::walls(board).empty() ? 1 : 2;
  const double strips = board.rows() + board.columns();
  return planes * (8.0 * static_cast<double>(BitPlanes::free(board).size()) + 16 * strips);
}

}  // namespace

Lattice::Lattice(const PieceBoard& board, Piece piece, Meter& meter)
    : rows_(board.rows()),
      columns_(board.columns()),
      turned_(rules_of(piece).directions.front() == Direction::diagonal),
      free_cells_(vectorised<count_bits>(BitPlanes::free(board))),
      free_(&BitPlanes::free(board)),
      walls_(vectorised<count_bits>(BitPlanes::walls(board)) == 0 ? nullptr
                                                                  : &BitPlanes::walls(board)) {
  if (!turned_) return;
  meter.require(turned_bytes(board), "this board");
  first_word_.reserve(strips() + 1);
  first_word_.push_back(0);
  for (int strip = 0; strip < strips(); ++strip) {
    first_word_.push_back(first_word_.back() + (end_row(strip) + 63) / 64 - first_row(strip) / 64);
    meter.work(1);
  }
  turned_free_ = turn(*free_, meter);
  if (walls_ != nullptr) turned_walls_ = turn(*walls_, meter);
}

void Lattice::turn_tile(const Bits& plane, int first, int top, Bits& turned) const {
  Tile tile;
  if (!vectorised<read_diagonals>(plane.data(), columns_, top, std::min(64, rows_ - top),
                                  top + lead(first), tile)) {
    return;
  }
  for (int strip = first; strip < std::min(strips(), first + 64); ++strip) {
    // A word with a cell in it is on the board, and so in the strip.
    const Word cells = tile[strip - first];
    const std::size_t word = first_word_[strip] + top / 64 - first_row(strip) / 64;
    if (cells != 0) turned[word] = cells;
  }
}

// A band of rows at a time, so that both what is read and what is written stay in the cache.
Bits Lattice::turn(const Bits& plane, Meter& meter) const {
  constexpr int band = 512;
  Bits turned(first_word_.back() + 1);
  for (int start = 0; start < rows_; start += band) {
    const int end = std::min(rows_, start + band);
    for (int first = rows_ - end; first < rows_ - start + columns_ - 1; first += 64) {
      for (int top = start; top < end; top += 64) {
        if (top + 64 > first_row(first + 63) && top < end_row(first))
          turn_tile(plane, first, top, turned);
        meter.work(128);
      }
    }
  }
  return turned;
}

matching::BitRow Lattice::strip(int index) const {
  using matching::Vertex;
  if (!turned_) {
    return {static_cast<std::size_t>(index) * columns_, 0, static_cast<Vertex>(columns_)};
  }
  const int top = first_row(index);
  return {std::size_t{first_word_[index]} * 64 + top % 64,
          static_cast<Vertex>(top + (lead(index) >> 1)), static_cast<Vertex>(end_row(index) - top)};
}

Cell Lattice::cell_at(int strip, int track) const {
  if (!turned_) return {strip, track};
  const int row = track - (lead(strip) >> 1);
  return {row, row + lead(strip)};
}

}  // namespace setpiece::pieces

#include <algorithm>
#include <utility>

#include "board/bit_planes.hpp"
#include "formats/read/stores.hpp"
#include "support/vectors.hpp"

namespace setpiece::formats {
namespace {

// `row` has a zero word after its last, and `plane` is zero from bit `at` on.
SETPIECE_KERNEL void append_bits(Word* __restrict plane, std::size_t at, const Word* __restrict row,
                                 std::size_t cells) {
  plane += at / 64;
  const std::size_t shift = at % 64;
  plane[0] |= row[0] << shift;
  for (std::size_t word = 1; word < (shift + cells + 63) / 64; ++word) {
    plane[word] = row[word] << shift | row[word - 1] >> 1U >> (63 - shift);
  }
}

Bits cropped(const Bits& plane, const Crop& crop) {
  if (plane.empty()) return {};
  Bits result(words_for(crop.rows * crop.columns));
  for (std::size_t row = 0; row < crop.rows; ++row) {
    for (std::size_t column = 0; column < crop.columns; column += 64) {
      const Word cells = window(plane.data(), crop.index(row, column));
      toggle(result.data(), row * crop.columns + column, cells & low_bits(crop.columns - column));
    }
  }
  return result;
}

}  // namespace

void PieceStore::clear() {
  free_.clear();
  walls_.clear();
  size_ = 0;
  seen_ = {};
}

bool PieceStore::add_clean(CleanRow row) {
  row_free_.resize(words_for(row.cells));
  row_walls_.resize(words_for(row.cells));
  row_free_.back() = row_walls_.back() = 0;
  const Packed packed = pack_row(row, row_free_.data(), row_walls_.data());
  if (!packed.is_clean) return false;
  seen_ = seen_ + packed;
  free_.resize(words_for(size_ + row.cells));
  vectorised<append_bits>(free_.data(), size_, row_free_.data(), row.cells);
  if (seen_.has_walls) {
    walls_.reserve(free_.capacity());
    walls_.resize(free_.size());
    vectorised<append_bits>(walls_.data(), size_, row_walls_.data(), row.cells);
  }
  size_ += row.cells;
  return true;
}

void PieceStore::add(const Row& row, std::size_t width) {
  std::string text(width, '0');
  std::transform(row.cells.begin(),
                 row.cells.begin() + static_cast<std::ptrdiff_t>(std::min(width, row.width())),
                 text.begin(), symbol_of);
  add_clean({text.data(), width, '\0'});
}

bool PieceStore::has_holes() const {
  std::size_t others = 0;
  for (const Bits* plane : {&free_, &walls_}) {
    for (const Word word : *plane) others += std::popcount(word);
  }
  return others < size_;
}

PieceBoard PieceStore::take(const Crop& crop, Location location) {
  if (!crop.is_whole()) {
    free_ = cropped(free_, crop);
    walls_ = cropped(walls_, crop);
    size_ = crop.rows * crop.columns;
  }
  if (seen_.has_ones && seen_.has_dots && !seen_.has_walls && !has_holes()) {
    throw location.error(
        "found only 1 and ., so a dot may be a free cell or a sparse matrix's zero: write 0 for "
        "each hole, or one symbol for all free cells");
  }
  return BitPlanes::adopt(static_cast<int>(crop.rows), static_cast<int>(crop.columns),
                          std::move(free_), std::move(walls_));
}

}  // namespace setpiece::formats

#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "support/bits.hpp"
#include "support/vectors.hpp"

namespace setpiece::formats {

/// A row in its commonest forms: a byte for each cell, packed or with the same
/// single separator between.
struct CleanRow {
  const char* text;
  std::size_t cells;
  char separator;  ///< 0 where packed
};

/// The only clean row that the text could be. It has no space at either end.
inline std::optional<CleanRow> as_clean_row(std::string_view text) {
  const char second = text.size() > 2 ? text[1] : '\0';
  if (second != ' ' && second != ',' && second != ';' && second != '\t')
    return CleanRow{text.data(), text.size(), '\0'};
  if (text.size() % 2 == 0) return std::nullopt;
  return CleanRow{text.data(), (text.size() + 1) / 2, second};
}

struct Packed {
  bool is_clean = true;
  bool has_walls = false;
  bool has_ones = false;
  bool has_dots = false;

  Packed operator+(Packed other) const {
    return {is_clean && other.is_clean, has_walls || other.has_walls, has_ones || other.has_ones,
            has_dots || other.has_dots};
  }
};

/// Writes the row as bits, 64 cells to a word, with zeros after its end.
Packed pack_row(CleanRow row, Word* free, Word* walls, Target target = widest_target(Target::avx2));
/// The same, without vector instructions.
Packed pack_row_plainly(CleanRow row, Word* free, Word* walls);

}  // namespace setpiece::formats

#include "formats/read/pack_row.hpp"

#include <algorithm>

#define SETPIECE_KERNEL_FILE "formats/read/pack_kernel.hpp"
#include "support/lanes/each_target.hpp"

namespace setpiece::formats {

Packed pack_row_plainly(CleanRow row, Word* free, Word* walls) {
  const std::size_t stride = row.separator == 0 ? 1 : 2;
  Packed packed;
  for (std::size_t first = 0; first < row.cells; first += 64) {
    Word free_bits = 0;
    Word wall_bits = 0;
    for (std::size_t cell = first; cell < std::min(row.cells, first + 64); ++cell) {
      const char byte = row.text[stride * cell];
      const Word is_free = Word{byte == '1'} | Word{byte == '.'};
      const Word is_wall = Word{byte == '#'} | Word{byte == '*'} | Word{(byte | 0x20) == 'x'};
      packed.is_clean &= (is_free | is_wall | Word{byte == '0'}) != 0;
      packed.is_clean &= stride == 1 || cell == 0 || row.text[2 * cell - 1] == row.separator;
      packed.has_ones |= byte == '1';
      packed.has_dots |= byte == '.';
      free_bits |= is_free << (cell - first);
      wall_bits |= is_wall << (cell - first);
    }
    free[first / 64] = free_bits;
    walls[first / 64] = wall_bits;
    packed.has_walls |= wall_bits != 0;
  }
  return packed;
}

Packed pack_row(CleanRow row, Word* free, Word* walls, Target target) {
  if (row.cells <= 64) return pack_row_plainly(row, free, walls);
  const std::size_t words = (row.cells - 1) / 64;
  const Packed head = SETPIECE_FOR_TARGET(target, pack_kernel::pack)(row, words, free, walls);
  const Packed tail = pack_row_plainly(
      {row.text + (row.separator != 0 ? 128 : 64) * words, row.cells - 64 * words, row.separator},
      free + words, walls + words);
  return head + tail;
}

}  // namespace setpiece::formats

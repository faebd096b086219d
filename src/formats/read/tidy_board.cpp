#include "formats/read/tidy_board.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>
#include <vector>

#include "board/domino_set.hpp"
#include "support/vectors.hpp"

namespace setpiece::formats {
namespace {

constexpr std::size_t most_cells = 110;

// Each of these returns the largest pip, or more than 9 if a byte is out of place.

// A digit and the gap after it are read as one number, which makes one flat run to vectorise.
SETPIECE_KERNEL unsigned read_spaced_pips(const char* text, std::size_t rows, std::span<int> pips) {
  static_assert(std::endian::native == std::endian::little);
  unsigned largest = 0;
  unsigned spaces = 0;
  for (std::size_t cell = 0; cell < pips.size(); ++cell) {
    std::uint16_t pair = 0;
    std::memcpy(&pair, text + 2 * cell, sizeof pair);
    pips[cell] = (pair & 0xff) - '0';
    largest = std::max(largest, static_cast<unsigned>(pips[cell]));
    spaces += pair >> 8U == ' ' ? 1 : 0;
  }
  return spaces == pips.size() - rows ? largest : ~0U;  // the rest are known to end lines
}

SETPIECE_KERNEL unsigned read_packed_pips(const char* text, std::size_t rows, std::span<int> pips) {
  std::array<char, most_cells + 16> digits;
  const std::size_t columns = pips.size() / rows;
  for (std::size_t row = 0; row < rows; ++row) {
    std::copy_n(text + row * (columns + 1), columns, &digits[row * columns]);
  }
  unsigned largest = 0;
  for (std::size_t cell = 0; cell < pips.size(); ++cell) {
    pips[cell] = digits[cell] - '0';
    largest = std::max(largest, static_cast<unsigned>(pips[cell]));
  }
  return largest;
}

}  // namespace

std::optional<TidyBoard> read_tidy_board(std::string_view text) {
  const std::size_t length = text.substr(0, 64).find('\n');
  if (length == std::string_view::npos || length < 3) return std::nullopt;
  const bool is_spaced = text[1] == ' ';
  const std::size_t columns = is_spaced ? (length + 1) / 2 : length;
  if (columns < 3 || (is_spaced && length % 2 == 0)) return std::nullopt;

  std::size_t rows = 0;
  std::size_t end = 0;
  for (; end + length + 1 < text.size() && text[end] != '\n'; end += length + 1) {
    if (text[end + length] != '\n' || ++rows * columns > most_cells) return std::nullopt;
  }
  const std::optional<int> order = order_with_cells(static_cast<std::int64_t>(rows * columns));
  if (text[end] != '\n' || rows < 2 || !order) return std::nullopt;

  std::vector<int> pips(rows * columns);
  const unsigned largest = is_spaced ? vectorised<read_spaced_pips>(text.data(), rows, pips)
                                     : vectorised<read_packed_pips>(text.data(), rows, pips);
  if (largest > 9) return std::nullopt;
  const bool starts_at_one =
      std::cmp_equal(largest, *order + 1) && std::ranges::count(pips, 0) == 0;
  if (std::cmp_greater(largest, *order) && !starts_at_one) return std::nullopt;
  return TidyBoard{{static_cast<int>(rows), static_cast<int>(columns), std::move(pips)}, end + 1};
}

}  // namespace setpiece::formats

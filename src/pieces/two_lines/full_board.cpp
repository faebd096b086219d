#include "pieces/two_lines/full_board.hpp"

#include <algorithm>
#include <cmath>

#include "board/bit_planes.hpp"
#include "support/long_counts.hpp"

namespace setpiece::pieces {
namespace {

struct Rectangle {
  std::uint64_t side;
  std::uint64_t length;  // no less than the side
};

Rectangle rectangle_of(const PieceBoard& board) {
  return {static_cast<std::uint64_t>(std::min(board.rows(), board.columns())),
          static_cast<std::uint64_t>(std::max(board.rows(), board.columns()))};
}

bool is_full_square(const PieceBoard& board) {
  return board.rows() == board.columns() && BitPlanes::is_full(board);
}

// Each piece adds about as many bits to a count as it takes to name a cell of its line.
void require_counts(std::uint64_t sizes, std::uint64_t length, Meter& meter) {
  const auto counts = static_cast<double>(sizes);
  meter.require(counts * counts * std::log2(static_cast<double>(length)) / 8,
                "counting this board");
}

// Choose the rows, and then a column for each in turn.
Count count_rooks(Rectangle board, std::uint64_t rooks, Meter& meter) {
  if (rooks > board.side) return 0;
  std::vector<Count> factors = {binomial(board.side, rooks, meter)};
  for (std::uint64_t placed = 0; placed < rooks; ++placed)
    factors.emplace_back(board.length - placed);
  meter.add_nodes(rooks);
  return multiply_all(std::move(factors), meter);
}

// The board grows by a row and a column in turn. A new line is empty, or else its rook takes one
// of the lines across it, and leaves a board that is one less each way.
Count count_any_rooks(Rectangle board, Meter& meter) {
  Count placements = 1;
  Count one_column_wider = 1;
  for (std::uint64_t rows = 1; rows <= board.side; ++rows) {
    (placements *= rows + board.length - board.side) += one_column_wider;
    (one_column_wider *= rows) += placements;
    meter.work(8 + 2 * words_in(placements));
  }
  meter.add_nodes(board.side);
  return placements;
}

// The recurrence for the rook numbers of a Ferrers board. The new line is at least as long as any
// before it, so each of the k pieces already placed rules out just one of its cells.
void add_longer_line(CountsBySize& by_size, std::uint64_t length, std::uint64_t most,
                     Meter& meter) {
  if (by_size.size() <= std::min(length, most)) by_size.emplace_back();
  Count term;
  for (std::size_t pieces = by_size.size() - 1; pieces > 0; --pieces) {
    term = by_size[pieces - 1];
    by_size[pieces] += term *= length - (pieces - 1);
    meter.work(8 + words_in(term));
  }
  meter.add_nodes(by_size.size());
}

// There are two diagonals of each length but the longest.
std::vector<CountsBySize> count_colours(std::uint64_t side, std::uint64_t most, Meter& meter) {
  require_counts(std::min(side, most), side, meter);
  std::vector<CountsBySize> colours(2, {1});
  for (std::uint64_t length = 1; length <= side; ++length) {
    add_longer_line(colours[length % 2], length, most, meter);
    if (length < side) add_longer_line(colours[length % 2], length, most, meter);
  }
  return colours;
}

}  // namespace

std::optional<Count> count_full_bishops(const PieceBoard& board, Size size, Meter& meter) {
  if (!is_full_square(board)) return std::nullopt;
  const std::uint64_t side = board.rows();
  const std::uint64_t most = side == 1 ? 1 : 2 * side - 2;
  if (size.kind == Size::Kind::any) {
    const std::vector<CountsBySize> colours = count_colours(side, most, meter);
    return multiply(sum_of(colours[0]), sum_of(colours[1]), meter);
  }
  const std::uint64_t bishops = size.kind == Size::Kind::best ? most : size.pieces;
  if (bishops > most) return 0;
  // A best placement has every bishop on the rim, and each cell of the top row is an independent
  // choice between two patterns.
  if (bishops == most && side > 1) return multiply_all(std::vector<Count>(side, 2), meter);
  const std::vector<CountsBySize> colours = count_colours(side, bishops, meter);
  const CountsBySize& one = colours[0];
  const CountsBySize& other = colours[1];
  Count count;
  for (std::size_t first = 0; first < one.size(); ++first) {
    if (bishops - first < other.size())
      count += multiply(one[first], other[bishops - first], meter);
  }
  return count;
}

std::optional<Count> count_full_rooks(const PieceBoard& board, Size size, Meter& meter) {
  if (!BitPlanes::is_full(board)) return std::nullopt;
  const Rectangle full = rectangle_of(board);
  if (size.kind == Size::Kind::any) return count_any_rooks(full, meter);
  return count_rooks(full, size.kind == Size::Kind::best ? full.side : size.pieces, meter);
}

std::optional<CountsBySize> count_full_bishops_by_size(const PieceBoard& board, Meter& meter) {
  if (!is_full_square(board)) return std::nullopt;
  return product_of(count_colours(board.rows(), UINT64_MAX, meter), UINT64_MAX, meter);
}

std::optional<CountsBySize> count_full_rooks_by_size(const PieceBoard& board, Meter& meter) {
  if (!BitPlanes::is_full(board)) return std::nullopt;
  const auto [side, length] = rectangle_of(board);
  require_counts(side, length, meter);
  CountsBySize counts = {1};
  for (std::uint32_t rooks = 0; rooks < side; ++rooks) {
    const std::uint64_t safe_cells = (side - rooks) * (length - rooks);
    counts.push_back(quotient(counts.back() * safe_cells, rooks + 1, meter));
  }
  meter.add_nodes(counts.size());
  return counts;
}

}  // namespace setpiece::pieces

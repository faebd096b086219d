#include "boards.hpp"
#include "reply.hpp"

namespace setpiece::web {
namespace {

// Gives up after a short time, for a figure that is only shown beside the answer.
template <class Work>
std::optional<Count> if_quick(Work work) {
  constexpr double patience = 2;
  try {
    return work(within(patience));
  } catch (const LimitReached&) {
    return std::nullopt;
  }
}

// A textbook search has one node for each placement, so its nodes can be counted without running
// it.
std::optional<Count> nodes_of(const PieceBoard& board, Piece piece) {
  return if_quick(
      [&](const Options& options) { return count_placements(board, piece, Size::any(), options); });
}

std::optional<Count> steps_of_matching(const PieceBoard& board, Piece piece) {
  if (piece == Piece::queen || piece == Piece::king) return std::nullopt;
  Stats stats;
  Options options = within();
  options.stats = &stats;
  max_pieces(board, piece, options);
  return stats.nodes;
}

PieceBoard one_colour(PieceBoard board, int colour) {
  for (Cell cell; cell.row < board.rows(); ++cell.row) {
    for (cell.column = (cell.row + colour) % 2; cell.column < board.columns(); cell.column += 2) {
      if (board.at(cell) == Square::free) board.set(cell, Square::hole);
    }
  }
  return board;
}

}  // namespace

// With `seconds` of 0 there is no time limit.
EXPORTED placePieces(const char* text, const char* piece, double seconds) {
  return reply([&] {
    const Options options = seconds > 0 ? within(seconds) : within();
    try {
      const Placement best = best_placement(squares_in(text), named<Piece>(piece), options);
      return json_object(best, field("atMost", best.cells.size()));
    } catch (const MaximumUnsettled& unsettled) {
      return json_object(unsettled.reached(), field("atMost", unsettled.bound()));
    }
  });
}

EXPORTED countBest(const char* text, const char* piece) {
  return reply([&] {
    const PieceBoard board = squares_in(text);
    return json_object(field("count", if_quick([&](const Options& options) {
                               return count_placements(board, named<Piece>(piece), Size::best(),
                                                       options);
                             })));
  });
}

EXPORTED countNodes(const char* text, const char* piece_name) {
  return reply([&] {
    const PieceBoard board = squares_in(text);
    const auto piece = named<Piece>(piece_name);
    std::optional<Count> plain;
    std::optional<Count> split;
    if (piece != Piece::bishop) {
      plain = nodes_of(board, piece);
    } else if (const auto one = nodes_of(one_colour(board, 0), piece)) {
      // Both come from the same two counts, so neither is ever known without the other.
      if (const auto other = nodes_of(one_colour(board, 1), piece)) {
        plain = *one * *other;
        split = *one + *other;
      }
    }
    return json_object(field("plain", plain), field("split", split),
                       field("matching", steps_of_matching(board, piece)));
  });
}

}  // namespace setpiece::web

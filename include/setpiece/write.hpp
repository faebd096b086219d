#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "setpiece/cover.hpp"
#include "setpiece/dominoes.hpp"
#include "setpiece/pieces.hpp"
#include "setpiece/sink.hpp"
#include "setpiece/textbook.hpp"
#include "setpiece/workshop.hpp"

// Boards and results to text. It ends in a newline.
// Text that can be long goes to a Sink as it is made. Called without one, a writer returns it.
namespace setpiece {

enum class Colour : std::uint8_t { none, ansi };

/// Pieces on a chequered board, for a person to read. The look may change between versions.
void draw(Sink& sink, const PieceBoard& board, Piece piece, std::span<const Cell> cells,
          Colour colour = Colour::none, const ForcedCells& forced = {});
inline std::string draw(const PieceBoard& board, Piece piece, std::span<const Cell> cells,
                        Colour colour = Colour::none, const ForcedCells& forced = {}) {
  return text_from([&](Sink& sink) { draw(sink, board, piece, cells, colour, forced); });
}

/// An outline round each domino. The layout may be partial. Walls are heavy lines, and the pips of
/// a given domino are in brackets.
void draw(Sink& sink, const DominoBoard& board, const Layout& layout, Colour colour = Colour::none);
inline std::string draw(const DominoBoard& board, const Layout& layout,
                        Colour colour = Colour::none) {
  return text_from([&](Sink& sink) { draw(sink, board, layout, colour); });
}

/// Each cell as the number of its domino, from 1 for 0-0, 2 for 0-1, and so on.
void numbered_grid(Sink& sink, const DominoBoard& board, const Layout& layout);
inline std::string numbered_grid(const DominoBoard& board, const Layout& layout) {
  return text_from([&](Sink& sink) { numbered_grid(sink, board, layout); });
}

/// The count, and then a line for each placement.
void write_marginals(Sink& sink, const DominoBoard& board, const Marginals& marginals);
inline std::string write_marginals(const DominoBoard& board, const Marginals& marginals) {
  return text_from([&](Sink& sink) { write_marginals(sink, board, marginals); });
}

enum class BoardFormat : std::uint8_t { grid, json, tatham, pzpr, dlx, cnf };

/// Throws InputError, with the reason, where the format cannot hold the board.
void write_board(Sink& sink, const DominoBoard& board, BoardFormat format,
                 std::string_view title = {});
inline std::string write_board(const DominoBoard& board, BoardFormat format,
                               std::string_view title = {}) {
  return text_from([&](Sink& sink) { write_board(sink, board, format, title); });
}

/// As dlx or cnf, with one solution for each placement of that size. For the best, it first finds
/// the maximum. Throws InputError for any other format.
void write_placement_problem(Sink& sink, const PieceBoard& board, Piece piece, Size size,
                             BoardFormat format, const Options& options = {});
inline std::string write_placement_problem(const PieceBoard& board, Piece piece, Size size,
                                           BoardFormat format, const Options& options = {}) {
  return text_from(
      [&](Sink& sink) { write_placement_problem(sink, board, piece, size, format, options); });
}

/// A DIMACS formula whose models are the solutions, one to one. Variable k is option k - 1, and
/// those decide any later variables. Throws InputError where it would pass 10^8 clauses.
void write_cover_cnf(Sink& sink, const CoverProblem& problem, const Options& options = {});
inline std::string write_cover_cnf(const CoverProblem& problem, const Options& options = {}) {
  return text_from([&](Sink& sink) { write_cover_cnf(sink, problem, options); });
}

/// The text with anything that could drive a terminal, or is not UTF-8, replaced.
std::string printable(std::string_view text);

}  // namespace setpiece

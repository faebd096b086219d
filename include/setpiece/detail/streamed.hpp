#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "setpiece/detail/sink.hpp"
#include "setpiece/picture.hpp"
#include "setpiece/write.hpp"

// Forms of the functions in write.hpp and picture.hpp that never hold their whole result.
namespace setpiece::detail {

void draw(Sink& sink, const PieceBoard& board, Piece piece, std::span<const Cell> cells,
          Colour colour, const ForcedCells& forced = {});
void draw(Sink& sink, const DominoBoard& board, const Layout& layout, Colour colour);
/// The count, and then a line for each placement.
void write_marginals(Sink& sink, const DominoBoard& board, const Marginals& marginals);
void numbered_grid(Sink& sink, const DominoBoard& board, const Layout& layout);

/// A grid, a Tatham ID or a link is about as large as the board, and is still made whole.
void write_board(Sink& sink, const DominoBoard& board, BoardFormat format, std::string_view title);

void write_placement_problem(Sink& sink, const PieceBoard& board, Piece piece, Size size,
                             BoardFormat format, const Options& options);

inline constexpr std::int64_t most_cells_in_a_picture = 250'000;

void write_svg(Sink& sink, const Picture& picture);

inline constexpr int most_dots = 9;

/// Throws InputError for a design that is out of range.
void check_design(const BookDesign& design);

/// Gives each page of book_pages() to `take` as soon as it is set.
void typeset_book(std::span<const BookPuzzle> puzzles, const BookDesign& design,
                  const std::function<void(Picture)>& take);

}  // namespace setpiece::detail

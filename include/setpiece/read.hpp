#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "setpiece/board.hpp"
#include "setpiece/errors.hpp"

// Text to boards. docs/formats.md gives the rules.
namespace setpiece {

/// Both throw ParseError unless the text holds exactly one board.
PieceBoard parse_piece_board(std::string_view text);
/// A JSON board's own clues are added to these rules. Only one of the two may change the set.
DominoBoard parse_domino_board(std::string_view text, const DominoRules& rules = {});

/// Gives the next chunk of text, cut anywhere, and an empty one at the end. A chunk must stay valid
/// until the next call.
using TextSource = std::function<std::string_view()>;

/// One chunk. The text must outlive the source.
TextSource source_of(std::string_view text);

/// A board, or the reason that there is none.
template <class Board>
struct Entry {
  std::optional<Board> board = {};
  std::optional<ParseError> error = {};
  std::string title = {};
};

/// Each call reads until some boards are complete, and returns them in order. It returns none at
/// the end. Text that holds no board gives one entry, with an error.
template <class Board>
using BoardReader = std::function<std::vector<Entry<Board>>()>;

/// Whether blank lines separate boards. One-line boards are one to a line either way.
enum class Batch : std::uint8_t { no, yes };

BoardReader<PieceBoard> read_piece_boards(TextSource source, Batch batch = Batch::no);
BoardReader<DominoBoard> read_domino_boards(TextSource source, Batch batch = Batch::no,
                                            const DominoRules& rules = {});

inline constexpr auto& parse_domino_board_with = parse_domino_board;
inline constexpr auto& read_domino_boards_with = read_domino_boards;

}  // namespace setpiece

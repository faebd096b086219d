#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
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

/// All that a source gives, for text that has to be read twice. Throws InputError past 32 MiB.
std::string read_short_text(const TextSource& source);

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

/// The parts of a DominoRules, as in "0-1,0-1,1-2" and "r1c1-r1c2,r2c1-r3c1", and the whole as the
/// JSON object under a board's "rules". All three throw InputError.
std::vector<std::pair<int, int>> parse_domino_set(std::string_view text);
std::vector<Domino> parse_places(std::string_view text);
DominoRules parse_rules(std::string_view json);

}  // namespace setpiece

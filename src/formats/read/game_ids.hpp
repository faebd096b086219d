#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "formats/read/row.hpp"
#include "formats/read/text_stream.hpp"

// Domino boards as other programs exchange them: Simon Tatham's game IDs and pzpr-style URLs.
namespace setpiece::formats {

inline constexpr std::string_view pzpr_kind = "domino-search/";

using RowSink = std::function<void(const Row&)>;

bool is_game_id(std::string_view text);
/// Whether the text has the form of a seed with no grade, which a packed row can have too.
bool may_be_seed(std::string_view text);
ParseError found_seed(Location location);
/// Gives one row at least, or throws ParseError.
void read_game_id(std::string_view text, Location location, const RowSink& sink);

/// Reads the records of a file that Tatham's Dominosa saved, and gives the game ID that they hold.
/// Throws ParseError.
std::string read_saved_game(TextStream& in);

}  // namespace setpiece::formats

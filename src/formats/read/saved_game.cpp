#include <optional>

#include "formats/read/game_ids.hpp"
#include "support/message.hpp"

namespace setpiece::formats {
namespace {

struct SavedRecord {
  std::string_view key;
  std::string_view value;
};

// A record is KEY:LENGTH:VALUE, with the key padded to eight characters.
std::optional<SavedRecord> record_in(std::string_view text) {
  const std::size_t first = text.find(':');
  const std::size_t second = text.find(':', first + 1);
  if (second == std::string_view::npos ||
      !has_only(text.substr(0, first), "ABCDEFGHIJKLMNOPQRSTUVWXYZ ") ||
      !has_only(text.substr(first + 1, second - first - 1), "0123456789")) {
    return std::nullopt;
  }
  return SavedRecord{trim(text.substr(0, first)), trim(text.substr(second + 1))};
}

}  // namespace

std::string read_saved_game(TextStream& in) {
  const Location start = in.location();
  std::string game;
  std::string parameters;
  std::string pips;
  std::string storage;
  for (in.pass_line(in.line()); !in.at_end();) {
    const std::string_view line = in.line();
    const std::string_view text = trim(plain_text(line, in.location().line, storage));
    if (!text.empty()) {
      const std::optional<SavedRecord> record = record_in(text);
      if (!record || record->key == "SAVEFILE") break;
      if (record->key == "GAME") game = record->value;
      // PARAMS is for the next game, and CPARAMS for this one.
      if (record->key == "CPARAMS" || (record->key == "PARAMS" && parameters.empty()))
        parameters = record->value;
      if (record->key == "DESC") pips = record->value;
    }
    in.pass_line(line);
  }
  if (game != "Dominosa")
    throw start.error(message("found a saved game of {}, expected Dominosa", quote(game)));
  const std::string order = parameters.substr(0, parameters.find_first_not_of("0123456789"));
  if (order.empty() || pips.empty() || !has_only(pips, "0123456789[]")) {
    throw start.error(
        "found a saved game with no board, expected its size in CPARAMS and its pips in DESC");
  }
  return order + ':' + pips;
}

}  // namespace setpiece::formats

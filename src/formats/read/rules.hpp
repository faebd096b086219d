#pragma once

#include "formats/read/json_events.hpp"
#include "setpiece/board.hpp"

namespace setpiece::formats {

/// The object under a board's "rules". Throws InputError.
DominoRules rules_from(const Json& object);

/// Whether a field has a rule's name and a value that would change the board, as `"set": "Week 3"`
/// has not. An array comes without its contents.
bool could_be_rule(const std::string& key, const Json& value);

}  // namespace setpiece::formats

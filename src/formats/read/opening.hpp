#pragma once

#include <cstddef>
#include <cstdint>

#include "formats/read/text_stream.hpp"

namespace setpiece::formats {

/// All but `line` may go on over several lines.
enum class Form : std::uint8_t { line, json_object, nested_list, saved_game };

struct Opening {
  Form form = Form::line;
  std::size_t characters_before = 0;  ///< such as `board = np.array(`
};

/// The form of the text that starts on this line. It abandons a file of a kind that holds no board
/// that can be read, with an error that names the kind.
Opening find_opening(TextStream& in);

}  // namespace setpiece::formats

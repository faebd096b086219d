#pragma once

#include <string>

#include "setpiece/errors.hpp"
#include "setpiece/read.hpp"

namespace setpiece::cli {

/// A file, or standard input for "-". Opening and reading throw InputError.
TextSource open_text(const std::string& path);

/// Returns the first bytes of the text, `size` or more if it has them, and leaves them still to be
/// read.
std::string peek(TextSource& text, std::size_t size);

/// "-" as a person calls it.
std::string display_name(const std::string& path);

/// Calls `read`, and puts the file's name on any InputError.
template <class Read>
auto naming(const std::string& path, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(display_name(path) + ": " + error.what());
  }
}

}  // namespace setpiece::cli

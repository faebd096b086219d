#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "setpiece/errors.hpp"

namespace setpiece::formats {

struct Location {
  std::int64_t line = 1;
  std::int64_t column = 1;

  [[nodiscard]] Location after(std::size_t characters) const {
    return {line, column + static_cast<std::int64_t>(characters)};
  }
  [[nodiscard]] ParseError error(const std::string& reason) const { return {line, column, reason}; }
};

inline bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
inline bool is_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
inline bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}
inline bool is_among(char byte, std::string_view bytes) {
  return bytes.find(byte) != std::string_view::npos;
}
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
/// True of empty text too.
inline bool has_only(std::string_view text, std::string_view bytes) {
  return text.find_first_not_of(bytes) == std::string_view::npos;
}

/// A character that stands for a plain space, and one that is dropped.
bool is_space(char32_t code);
bool is_invisible(char32_t code);

ParseError found_other_encoding(std::int64_t line, std::int64_t column);

/// The line with every kind of Unicode space made a plain one, and with byte-order marks and
/// zero-width spaces removed. It may point into `storage`. Throws ParseError if it is not UTF-8.
std::string_view plain_text(std::string_view line, std::int64_t number, std::string& storage);

std::string_view trim(std::string_view text, std::string_view junk = " \t\r");

/// A user's text, quoted for a message: shortened, and safe to print.
std::string quote(std::string_view text);

}  // namespace setpiece::formats

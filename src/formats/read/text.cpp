#include "formats/read/text.hpp"

#include <utf8/checked.h>
#include <utf8/unchecked.h>

#include <algorithm>
#include <iterator>

#include "setpiece/errors.hpp"
#include "setpiece/write.hpp"

namespace setpiece::formats {

bool is_space(char32_t code) {
  constexpr char32_t dos_end_of_file = 0x1a;
  return code == '\v' || code == '\f' || code == dos_end_of_file || code == 0xa0 ||
         (code >= 0x2000 && code <= 0x200a) || code == 0x202f || code == 0x3000;
}

bool is_invisible(char32_t code) {
  return code == 0xfeff || code == 0x200b || code == 0x200e || code == 0x200f || code == 0x2060;
}

ParseError found_other_encoding(std::int64_t line, std::int64_t column) {
  return {line, column, "the text is in another encoding, such as UTF-16: save it as UTF-8"};
}

std::string_view plain_text(std::string_view line, std::int64_t number, std::string& storage) {
  bool is_plain = true;
  for (const char byte : line) is_plain &= (byte >= ' ' && byte <= '~') || byte == '\t';
  if (is_plain) return line;

  const auto* bad = std::find(line.begin(), utf8::find_invalid(line.begin(), line.end()), '\0');
  if (bad != line.end()) {
    throw found_other_encoding(number, utf8::unchecked::distance(line.begin(), bad) + 1);
  }
  storage.clear();
  for (const auto* at = line.begin(); at != line.end();) {
    const char32_t code = utf8::unchecked::next(at);
    if (is_invisible(code)) continue;
    utf8::unchecked::append(is_space(code) ? U' ' : code, std::back_inserter(storage));
  }
  return storage;
}

std::string_view trim(std::string_view text, std::string_view junk) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(junk)));
  return text.substr(0, text.find_last_not_of(junk) + 1);
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 24;
  return "'" + printable(text.substr(0, longest)) + (text.size() > longest ? "...'" : "'");
}

}  // namespace setpiece::formats

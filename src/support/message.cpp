#define FMT_HEADER_ONLY
// No message needs a locale, which would bring 100 kB into the page. Old and new fmt differ.
#define FMT_STATIC_THOUSANDS_SEPARATOR ','
#define FMT_USE_LOCALE 0
#include "support/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>

#include "setpiece/errors.hpp"
#include "support/korean.hpp"

namespace setpiece {

std::string format_message(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string translate(Language language, std::string_view english,
                      const std::vector<std::string>& values) {
  const std::span phrases = korean_phrases();
  const auto found = std::ranges::find(phrases, english, &Translation::english);
  const std::string_view phrase =
      language == Language::korean && found != phrases.end() ? found->korean : english;
  if (values.empty()) return std::string(phrase);
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const std::string& value : values) arguments.push_back(std::string_view(value));
  return fmt::vformat(phrase, arguments);
}

ParseError::ParseError(std::int64_t line, std::int64_t column, const std::string& reason)
    : InputError(message("line {}, column {}: {}", line, column, reason)),
      line_(line),
      column_(column) {}

}  // namespace setpiece

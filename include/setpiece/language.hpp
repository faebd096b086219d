#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace setpiece {

enum class Language : std::uint8_t { english, korean };

/// One of the phrases of books and stress reports in that language, with {0}, {1} and so on
/// replaced by any values. A phrase that is not in the catalogue stays in English.
std::string translate(Language language, std::string_view english,
                      const std::vector<std::string>& values = {});

/// "1 row", "2 rows".
std::string plural(std::integral auto count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace setpiece

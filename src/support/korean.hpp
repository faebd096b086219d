#pragma once

#include <span>
#include <string_view>

namespace setpiece {

struct Translation {
  std::string_view english;
  std::string_view korean;
};

std::span<const Translation> korean_phrases();

}  // namespace setpiece

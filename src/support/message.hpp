#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

#include "setpiece/language.hpp"

namespace setpiece {

std::string format_message(fmt::string_view pattern, fmt::format_args arguments);

/// fmt::format, compiled once, so that neither users nor WebAssembly need fmt's binary.
template <class... Arguments>
std::string message(fmt::string_view pattern, const Arguments&... arguments) {
  return format_message(pattern, fmt::make_format_args(arguments...));
}

}  // namespace setpiece

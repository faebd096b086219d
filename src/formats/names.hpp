#pragma once

#include <array>
#include <string_view>

// The words for enumerators in JSON, in the order of their values.
namespace setpiece::formats {

inline constexpr std::array<std::string_view, 2> piece_names = {"bishop", "rook"};
inline constexpr std::array<std::string_view, 4> direction_names = {"diagonal", "antidiagonal",
                                                                    "row", "column"};

template <class Names, class Enum>
constexpr std::string_view name_in(const Names& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

}  // namespace setpiece::formats

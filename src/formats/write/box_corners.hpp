#pragma once

#include <array>
#include <string_view>

namespace setpiece::formats {

/// The box-drawing character for the lines that meet at a corner: up 1, right 2, down 4, left 8.
inline constexpr std::array<std::string_view, 16> box_corners = {
    " ", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};

}  // namespace setpiece::formats

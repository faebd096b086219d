#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "setpiece/board.hpp"

// Arithmetic of the double-N set, which has one domino for each pair of N + 1 pips. N is its
// *order*, and a pip's *rank* is its place among them, from 0.
namespace setpiece {

constexpr std::int64_t cells_in_set(int order) { return std::int64_t{order + 1} * (order + 2); }
constexpr int dominoes_in_set(int order) { return static_cast<int>(cells_in_set(order) / 2); }

/// The most cells of a board, holes included. A hole takes as much memory as a pip.
inline constexpr std::int64_t max_domino_rectangle = std::int64_t{1} << 26U;

/// Numbers the dominoes 0-0, 0-1, 1-1, 0-2, ... whatever the set.
constexpr int domino_id(int rank, int other_rank) {
  const int high = std::max(rank, other_rank);
  return high * (high + 1) / 2 + std::min(rank, other_rank);
}

/// Numbers them from 1 as answer keys do: 0-0, 0-1, ... 0-N, 1-1, ...
constexpr int bone_number(int order, int rank, int other_rank) {
  const int low = std::min(rank, other_rank);
  return low * (order + 1) - low * (low - 1) / 2 + std::max(rank, other_rank) - low + 1;
}

/// The order of the largest set with at most that many cells, or -1.
inline int order_within(std::int64_t cells) {
  const int order = static_cast<int>(std::sqrt(static_cast<double>(cells))) - 1;
  return order >= 0 && cells_in_set(order) > cells ? order - 1 : order;
}

/// The order of the set with that many cells, if there is one within the limit.
inline std::optional<int> order_with_cells(std::int64_t cells) {
  const int order = order_within(cells);
  if (order < 0 || order > max_domino_order || cells_in_set(order) != cells) return std::nullopt;
  return order;
}

/// The cells that are not holes.
inline std::int64_t pip_cells_of(const DominoBoard& board) {
  if (!board.has_rules()) return cells_in_set(board.order());
  return std::ssize(board.ranks()) - std::ranges::count(board.ranks(), DominoBoard::hole);
}

/// How many cells have each rank.
inline std::vector<int> times_of_each_rank(const DominoBoard& board) {
  std::vector<int> times(board.order() + 1);
  for (const int rank : board.ranks()) {
    if (rank != DominoBoard::hole) ++times[rank];
  }
  return times;
}

/// Why no set has that many cells, with the nearest numbers that would do.
std::string explain_no_set(std::int64_t cells);

/// Where there are more distinct pips than the set has: the index of the pip that is likeliest to
/// be a mistake, and a message that says why.
std::optional<std::pair<std::size_t, std::string>> find_stray_pip(std::span<const int> pips,
                                                                  int order);

}  // namespace setpiece

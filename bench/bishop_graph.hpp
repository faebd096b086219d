#pragma once

#include <fstream>
#include <numeric>
#include <ranges>
#include <string>
#include <vector>

/// Diagonals against antidiagonals, as compressed sparse lists.
struct BishopGraph {
  int lefts = 0;
  int rights = 0;
  std::vector<int> start;
  std::vector<int> neighbours;

  /// Sorts pairs into lists by counting.
  BishopGraph(int left_count, int right_count, const std::vector<std::pair<int, int>>& edges)
      : lefts(left_count), rights(right_count), start(left_count + 1), neighbours(edges.size()) {
    for (const auto& [left, right] : edges) ++start[left];
    std::partial_sum(start.begin(), start.end(), start.begin());
    for (const auto& [left, right] : edges | std::views::reverse) neighbours[--start[left]] = right;
  }
};

struct BishopEdges {
  int lefts = 0;
  int rights = 0;
  std::vector<std::pair<int, int>> edges;
};

/// Reads N, and then N packed rows of 1, 0 and #.
inline BishopEdges read_bishop_edges(const char* path) {
  std::ifstream file(path);
  int side = 0;
  file >> side;
  BishopEdges graph;
  graph.edges.reserve(static_cast<std::size_t>(side) * side);
  std::vector<int> diagonal(2 * static_cast<std::size_t>(side), -1);
  std::vector<int> antidiagonal = diagonal;
  std::string cells;
  std::getline(file, cells);
  for (int row = 0; row < side && std::getline(file, cells); ++row) {
    for (int column = 0; column < side; ++column) {
      int& left = diagonal[column - row + side];
      int& right = antidiagonal[column + row];
      if (cells[column] == '#') left = right = -1;
      if (cells[column] != '1') continue;
      if (left < 0) left = graph.lefts++;
      if (right < 0) right = graph.rights++;
      graph.edges.emplace_back(left, right);
    }
  }
  return graph;
}

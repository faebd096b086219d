#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "dominoes/bitboard_tables.hpp"

namespace setpiece::dominoes {

/// A decision diagram of the positions at which the search of a group of small boards branches.
/// Equal positions share a node, and a board's count is its number of paths. Node n leads on by
/// edges 2n and 2n + 1, and the first nodes stand for the boards themselves.
class PositionGraph {
 public:
  static constexpr std::uint32_t most_boards = 32;

  struct Arrival {
    std::uint32_t node;
    std::uint32_t is_new;  ///< 1 if the node's edges are still to be followed, or else 0
  };

  static std::uint32_t root_edge(std::uint32_t board) { return 2 * (first_root + board); }

  void clear() {
    size_ = first_root + most_boards;
    nodes_[dead_end] = nodes_[solved] = {};
    by_hash_.fill(dead_end);
    last_with_dominoes_.fill(dead_end);
    std::fill_n(targets_.begin(), 2 * size_, dead_end);
  }

  [[nodiscard]] std::size_t room() const { return capacity - 1 - size_; }
  [[nodiscard]] std::size_t forks() const { return size_ - first_root - most_boards; }

  /// Points `edge` at the position. Nothing here can be predicted, so it is branchless: a node is
  /// always written, and kept only if it is new.
  Arrival arrive(std::uint32_t edge, std::uint32_t board, const Position& position) {
    const auto [across, down] = position.live;
    std::uint16_t& bucket =
        by_hash_[((across + board) * 0x9e3779b97f4a7c15 + down * 0xbf58476d1ce4e5b9) >>
                 (64 - hash_bits)];
    const Node& known = nodes_[bucket];
    const std::uint32_t is_open = position.uncovered != 0 ? 1 : 0;
    const std::uint32_t differs =
        ((known.across ^ across) | (known.down ^ down) | (known.board ^ board)) != 0 ? 1 : 0;
    const std::uint32_t is_new = is_open & differs;
    const std::uint32_t node =
        (size_ & -is_new) | (bucket & -(is_open ^ is_new)) | (is_open ^ solved);

    std::uint16_t& last = last_with_dominoes_[std::popcount(position.uncovered) / 2 & -is_new];
    nodes_[size_] = {across, down, board, last};
    targets_[2 * size_] = targets_[2 * size_ + 1] = dead_end;
    last = static_cast<std::uint16_t>(size_);
    targets_[edge] = bucket = static_cast<std::uint16_t>(node);
    size_ += is_new;
    return {node, is_new};
  }

  /// Once every edge has been followed, writes the number of layouts of each board.
  void count_paths(std::span<std::uint64_t> layouts) {
    paths_[dead_end] = 0;
    paths_[solved] = 1;
    // An edge always leads to fewer dominoes left.
    for (const std::uint32_t last : std::span(last_with_dominoes_).subspan(1)) {
      for (std::uint32_t node = last; node != dead_end; node = nodes_[node].earlier_alike) {
        paths_[node] = paths_[targets_[2 * node]] + paths_[targets_[2 * node + 1]];
      }
    }
    for (std::uint32_t board = 0; board < layouts.size(); ++board) {
      layouts[board] = paths_[targets_[root_edge(board)]];
    }
  }

 private:
  static constexpr std::uint16_t dead_end = 0;
  static constexpr std::uint16_t solved = 1;
  static constexpr std::uint32_t first_root = 2;
  static constexpr std::size_t capacity = 2048;
  static constexpr unsigned hash_bits = 12;

  struct Node {
    Word across;
    Word down;
    std::uint32_t board;
    std::uint32_t earlier_alike;  // the node before it with as many dominoes left
  };

  std::uint32_t size_;
  std::array<Node, capacity> nodes_;
  std::array<std::uint16_t, 2 * capacity> targets_;
  std::array<std::uint64_t, capacity> paths_;
  std::array<std::uint16_t, 1U << hash_bits> by_hash_;
  std::array<std::uint16_t, BitboardTables::dominoes + 1> last_with_dominoes_;
};

}  // namespace setpiece::dominoes

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cover/sweep/plan.hpp"
#include "setpiece/count.hpp"

namespace setpiece::cover {

/// A decision diagram of a part's solutions, like a ZDD built by frontier-based search: a sweep
/// that keeps all its states as nodes. A solution is a path from the first node to the last, and
/// every edge leads to a later node.
class Diagram {
 public:
  /// `count` is the part's, and above 0. If the diagram outgrows the meter's memory it is left
  /// empty, and too_wide_at() names the item that was being decided.
  Diagram(const ExactCover& part, const std::vector<Item>& pivots, const Count& count,
          Meter& meter);

  [[nodiscard]] std::optional<Item> too_wide_at() const { return too_wide_at_; }

  /// For each option of the part, how many solutions have it.
  [[nodiscard]] std::vector<Count> marginals(Meter& meter) const;
  /// Adds the names of the solution with that rank, from 0.
  void append_solution(const Count& rank, Solution& solution) const;

  /// A solution as its edges. After the last it is empty, and from there the next is the first.
  using Path = std::vector<std::uint32_t>;
  bool advance(Path& path) const;
  void append_solution(const Path& path, Solution& solution) const;

 private:
  using Node = std::uint32_t;
  struct Edge {
    Node target;
    Option option;  // or no_option
  };

  template <std::size_t KeyWords>
  bool grow(const Plan& plan, std::size_t& stage, Meter& meter);
  void drop_dead_ends(Meter& meter);
  void count_paths_to_the_end(Meter& meter);

  [[nodiscard]] Node nodes() const { return static_cast<Node>(first_edge_.size() - 1); }
  [[nodiscard]] std::span<const Edge> edges_of(Node node) const {
    return {edges_.data() + first_edge_[node], edges_.data() + first_edge_[node + 1]};
  }
  [[nodiscard]] std::span<const Word> paths_from(Node node) const {
    return {&paths_[node * words_], words_};
  }

  const ExactCover& part_;
  std::size_t words_;  // of a count
  std::optional<Item> too_wide_at_;
  std::vector<std::uint32_t> first_edge_ = {0};
  std::vector<Edge> edges_;
  std::vector<Word> paths_;
};

}  // namespace setpiece::cover

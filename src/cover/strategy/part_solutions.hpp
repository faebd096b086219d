#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "cover/search/search.hpp"
#include "cover/strategy/techniques.hpp"

namespace setpiece::cover {

/// Every solution of one part, once, by backtracking. A small subtree is listed on bitsets. One in
/// which the search finds nothing for long goes to the whole solver, as an oracle: that either
/// shows it to be empty, or gives a solution for the search to follow. Copyable; the part must
/// outlive it.
class PartSolutions {
 public:
  PartSolutions(const ExactCover& part, Techniques techniques)
      : tree_(part), bits_(part, 2e8), techniques_(techniques) {}

  /// Moves to the next solution. At the end it returns false, and the next call starts again.
  bool advance(Meter& meter);
  void append_to(Solution& solution) const;

 private:
  struct Mark {
    std::size_t depth;
    std::size_t decided;
  };

  [[nodiscard]] Mark here() const { return {tree_.depth(), tree_.state().decided()}; }
  bool found();
  bool list_on_bits(Meter& meter);
  void ask_solver(Mark subtree, Meter& meter);

  Backtrack tree_;
  BitsetSearch bits_;
  Techniques techniques_;
  // The rest of each solution under the current node. The last is the current one.
  std::vector<Solution> below_;
  Solution preferred_;
  bool is_led_ = false;  // whether the search is following preferred_
  Solution first_;       // so that starting again is quick
  bool has_first_ = false;
};

}  // namespace setpiece::cover

#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "batch/job.hpp"

// What `audit` and `book` both ask of the puzzles of a collection.
namespace setpiece::cli {

inline Request as_collection(Request request) {
  request.batch = true;
  return request;
}

/// Nothing for a unique puzzle whose set has repeats, since the rules that grade need a set with
/// none.
inline std::optional<Grade> grade_if_any(const DominoBoard& board, const Options& options) {
  const DominoRules& rules = board.rules();
  const bool has_repeats =
      rules.copies > 1 || std::ranges::adjacent_find(rules.set) != rules.set.end();
  if (has_repeats && count_layouts_up_to(board, 2, options) == 1) return std::nullopt;
  return grade_of(board, options);
}

class Duplicates {
 public:
  /// Remembers the job's board, and gives the index of the first one that it repeats.
  std::optional<std::size_t> original_of(const DominoBoard& board, const Job& job) {
    const auto [first, is_new] =
        first_seen_.try_emplace(write_board(canonical_form(board), BoardFormat::json), job.index());
    return is_new ? std::nullopt : std::optional(first->second);
  }

 private:
  std::map<std::string, std::size_t> first_seen_;
};

}  // namespace setpiece::cli

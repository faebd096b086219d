#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "contest/scanner.hpp"
#include "setpiece/options.hpp"
#include "setpiece/pieces.hpp"

namespace setpiece::contest {

struct Case {
  std::variant<PieceBoard, DominoBoard> board;
  std::uint64_t pieces = 0;  ///< where the problem asks about a number of pieces

  [[nodiscard]] const PieceBoard& squares() const { return std::get<PieceBoard>(board); }
  [[nodiscard]] const DominoBoard& pips() const { return std::get<DominoBoard>(board); }
};

/// One judge's problem. To add one, write a file that defines it, and name it in all_problems().
struct Problem {
  std::string_view name;
  std::optional<Piece> piece;  ///< nothing for dominoes
  bool is_repeated = false;    ///< whether an input holds several cases

  /// Returns nothing at the end of a repeated input.
  std::optional<Case> (*read)(Scanner& in) = nullptr;
  /// `index` counts the cases of one input from 0.
  std::string (*answer)(const Case& input, std::size_t index, const Options& options) = nullptr;
};

std::vector<Problem> all_problems();
Problem problem_named(std::string_view name);

/// The cases of one input, in turn.
class CaseReader {
 public:
  CaseReader(const Problem& problem, TextSource source, Scanner::Mode mode)
      : problem_(problem), in_(std::move(source), mode) {}

  std::optional<Case> next();

 private:
  Problem problem_;
  Scanner in_;
  bool has_started_ = false;
  bool has_ended_ = false;
};

}  // namespace setpiece::contest

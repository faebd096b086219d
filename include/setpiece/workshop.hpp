#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "setpiece/dominoes.hpp"

// Dominosa as people solve it: deductions, grades and new puzzles. docs/workshop.md has the rules.
namespace setpiece {

/// The first four are levels of rules. `search` is unique, but the rules do not finish it.
enum class Grade : std::uint8_t { trivial, basic, hard, extreme, search, ambiguous, unsolvable };

/// The lowest level whose rules finish the puzzle. The rules need a set with no repeats, so a
/// unique puzzle that has some throws InputError.
Grade grade_of(const DominoBoard& board, const Options& options = {});

struct Deduction {
  std::string rule;
  Grade level = Grade::trivial;  ///< `unsolvable` for the rule "contradiction", which is the last
  std::vector<Cell> cells;       ///< that the reason is about
  std::vector<std::pair<int, int>> pips;  ///< of the dominoes that the reason is about
  std::optional<Domino> placed;
  std::vector<Domino> removed;  ///< placements that this step rules out
  std::string reason;           ///< a sentence, which names cells from 1, as in r1c2
};

/// Always takes the easiest rule that applies, and ends when none does. `laid` is dominoes that are
/// already down, as the board's given ones are. Throws InputError if they clash, or if the set has
/// repeats.
Cursor<Deduction> explain(const DominoBoard& board, const Layout& laid = {},
                          const Options& options = {});

struct Recipe {
  int order = 6;
  Grade grade = Grade::basic;  ///< one of the four levels
  std::uint64_t seed = 0;
  int first_pip = 0;
  /// Pips go on its free cells. By default, order + 1 rows of order + 2, or for another set the
  /// squarest shape that it fills.
  std::optional<PieceBoard> shape = {};
  /// A set with no repeats, and clues that the layout is to meet. A listed set takes the place of
  /// `order` and `first_pip`.
  DominoRules rules = {};
};

/// The recipe's puzzle number `index`: unique, of exactly that grade, and the same on any platform
/// within one version. A hard or extreme one has no domino that the basic rules can place, but
/// for those that its clues force.
/// Throws InputError for a recipe that cannot be met, and LimitReached if a bounded search fails.
DominoBoard generate(const Recipe& recipe, std::uint64_t index = 0, const Options& options = {});

/// The cells in which two of the board's layouts differ, or none if it has fewer than two.
std::vector<Cell> ambiguous_cells(const DominoBoard& board, const Options& options = {});

/// One board for all that are the same up to turning, mirroring, relabelling and margins of holes.
/// Its clues move with it, and its set is relabelled too.
DominoBoard canonical_form(const DominoBoard& board);

struct Mistake {
  DominoBoard corrected;  ///< without the wrong dominoes, and with a layout
  Deduction step;         ///< of the rule "mistake", which removes them
};

/// `progress` is those of the board's given dominoes that a solver has laid. Returns nothing if
/// they lead to a layout, or if the puzzle has none even without them.
std::optional<Mistake> find_mistake(const DominoBoard& board, const Layout& progress,
                                    const Options& options);

}  // namespace setpiece

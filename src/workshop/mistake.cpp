#include "setpiece/workshop.hpp"

#include <algorithm>
#include <iterator>

#include "workshop/in_words.hpp"

namespace setpiece {
namespace {

DominoBoard without_given(const DominoBoard& board, const Layout& unwanted) {
  std::vector<int> pips(board.ranks().begin(), board.ranks().end());
  for (int& pip : pips) pip = pip == DominoBoard::hole ? pip : board.pip_of(pip);
  DominoRules rules = board.rules();
  std::erase_if(rules.given,
                [&](Domino given) { return std::ranges::binary_search(unwanted, given); });
  return {board.rows(), board.columns(), std::move(pips), std::move(rules)};
}

Deduction taking_back(const Layout& wrong, bool is_unique) {
  Deduction step;
  step.rule = "mistake";
  step.level = Grade::unsolvable;
  step.removed = wrong;
  for (const auto& [first, second] : wrong) step.cells.insert(step.cells.end(), {first, second});
  std::ranges::sort(step.cells);
  const bool is_one = wrong.size() == 1;
  step.reason =
      message("The given {} on {} {} {}, so take {} back.", is_one ? "domino" : "dominoes",
              workshop::in_words(wrong, " and "), is_one ? "is" : "are",
              is_unique ? "not in the puzzle's layout" : "in no layout that keeps the rest",
              is_one ? "it" : "them");
  return step;
}

}  // namespace

std::optional<Mistake> find_mistake(const DominoBoard& board, const Layout& progress,
                                    const Options& options) {
  if (progress.empty() || find_layout(board, options)) return std::nullopt;
  const Layout laid = in_order({.given = progress}).given;
  const DominoBoard puzzle = without_given(board, laid);
  const std::optional<Layout> layout = find_layout(puzzle, options);
  if (!layout) return std::nullopt;
  Layout wrong;
  std::ranges::set_difference(laid, *layout, std::back_inserter(wrong));
  // Where there are other layouts, one of them may let a suspect stay.
  const bool is_unique = count_layouts_up_to(puzzle, 2, options) == 1;
  for (const Domino& suspect : is_unique ? Layout() : wrong) {
    Layout others = wrong;
    std::erase(others, suspect);
    if (find_layout(without_given(board, others), options)) wrong = std::move(others);
  }
  return Mistake{without_given(board, wrong), taking_back(wrong, is_unique)};
}

}  // namespace setpiece

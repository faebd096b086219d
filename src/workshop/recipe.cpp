#include "workshop/recipe.hpp"

#include <numeric>

#include "board/bit_planes.hpp"
#include "board/domino_rules.hpp"
#include "setpiece/errors.hpp"
#include "setpiece/names.hpp"
#include "support/message.hpp"

namespace setpiece::workshop {
namespace {

void check_recipe(const Recipe& recipe) {
  const int least_order = recipe.rules.no_doubles && recipe.rules.set.empty() ? 1 : 0;
  if (recipe.order < least_order || recipe.order > max_domino_order) {
    throw InputError(message("the order of a set{} is from {} to {}",
                             least_order > 0 ? " without doubles" : "", least_order,
                             max_domino_order));
  }
  if (recipe.grade > Grade::extreme)
    throw InputError("a puzzle can be made trivial, basic, hard or extreme");
  if (recipe.first_pip != 0 && recipe.first_pip != 1) throw InputError("pips start at 0 or 1");
  const Grade hardest = recipe.order < 2   ? Grade::trivial
                        : recipe.order < 3 ? Grade::basic
                                           : Grade::extreme;
  if (recipe.grade > hardest && !recipe.shape && recipe.rules == plain_rules) {
    throw InputError(message("no double-{} puzzle is {}: ask for a larger set, or for {}",
                             recipe.order, name_of(recipe.grade), name_of(hardest)));
  }
}

// The squarest rectangle of that many cells. Where that is a mere strip, a squarer one whose last
// row is short. Its width is even, so that dominoes can tile it.
PieceBoard default_shape(int cells) {
  const auto side = static_cast<int>(std::sqrt(cells));
  int rows = side;
  while (cells % rows != 0) --rows;
  if (cells / rows <= 2 * rows + 3) return {rows, cells / rows};
  const int columns = (side + 2) / 2 * 2;
  PieceBoard shape((cells + columns - 1) / columns, columns);
  for (int cell = cells; cell % columns != 0; ++cell)
    shape.set({cell / columns, cell % columns}, Square::hole);
  return shape;
}

void check_shape(const PieceBoard& shape, std::int64_t needed, const std::string& set) {
  std::int64_t cells = 0;
  for (const Word word : BitPlanes::free(shape)) cells += std::popcount(word);
  if (cells != needed)
    throw InputError(
        message("the shape has {}, and {} needs {}", plural(cells, "cell"), set, needed));
  if (std::int64_t{shape.rows()} * shape.columns() > max_domino_rectangle)
    throw InputError("a board has at most 2^26 cells with holes");
}

// Any board of that shape, whose constructor checks the clues against it.
DominoBoard blank_board(const PieceBoard& shape, int pip, const DominoRules& rules) {
  std::vector<int> pips;
  for (Cell cell; cell.row < shape.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < shape.columns(); ++cell.column)
      pips.push_back(shape.at(cell) == Square::free ? pip : DominoBoard::hole);
  }
  return {shape.rows(), shape.columns(), std::move(pips), rules};
}

}  // namespace

CheckedRecipe checked_recipe(const Recipe& recipe) {
  check_recipe(recipe);
  const DominoRules rules = in_order(recipe.rules);
  require_no_repeats(rules);
  std::vector<int> pips = pips_in(rules.set);
  std::int64_t cells = 2 * std::ssize(rules.set);
  if (rules.set.empty()) {
    pips.resize(recipe.order + 1);
    std::iota(pips.begin(), pips.end(), recipe.first_pip);
    cells = cells_in_set(rules.no_doubles ? recipe.order - 1 : recipe.order);
  }
  if (recipe.shape) check_shape(*recipe.shape, cells, describe_set(recipe.order, rules));
  PieceBoard shape = recipe.shape ? *recipe.shape : default_shape(static_cast<int>(cells));
  Restrictions restrictions =
      rules == plain_rules ? Restrictions() : Restrictions(blank_board(shape, pips[0], rules));
  return {std::move(shape), cells, std::move(pips), std::move(restrictions)};
}

}  // namespace setpiece::workshop

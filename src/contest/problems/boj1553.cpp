#include "board/domino_set.hpp"
#include "contest/domino_problem.hpp"
#include "contest/domino_trials.hpp"
#include "support/message.hpp"

// Baekjoon 1553: the number of layouts of 8 rows of 7 pips.
namespace setpiece::contest {
namespace {

constexpr PipGrid baekjoon_grid = {8, 7, false};

// The first row's width gives the set, so sets up to double-9 can be read too.
std::optional<Case> read_any_set(Scanner& in) {
  std::vector<int> pips;
  std::vector<formats::Location> places;
  const auto read_row = [&] {
    const std::size_t before = pips.size();
    do {
      places.push_back(in.location());
      pips.push_back(static_cast<int>(in.symbol("a digit", "0123456789")));
    } while (!in.at_line_end() && pips.size() - before <= 10);
    return static_cast<int>(pips.size() - before);
  };
  const int columns = read_row();
  if (columns > 10) throw places.back().error("found a row of over 10 digits, expected 7");
  for (int row = 1; row <= columns; ++row) {
    const formats::Location place = in.location();
    if (const int found = read_row(); found != columns) {
      throw place.error(message("found a row of {}, expected {}", plural(found, "digit"), columns));
    }
  }
  if (const auto stray = find_stray_pip(pips, columns - 1)) {
    throw places[stray->first].error(stray->second);
  }
  return Case{DominoBoard(columns + 1, columns, pips)};
}

}  // namespace

JudgeProblem boj1553() {
  JudgeProblem problem = domino_problem({"boj1553", Judge::baekjoon, 2, 128}, baekjoon_grid);
  problem.read = [read_strictly = problem.read](Scanner& in) {
    return in.is_strict() ? read_strictly(in) : read_any_set(in);
  };
  problem.edge_cases = [](Random& random) {
    return joined(edge_pips(baekjoon_grid, random), rich_pips(baekjoon_grid));
  };
  return problem;
}

}  // namespace setpiece::contest

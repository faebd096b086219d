#include <algorithm>
#include <charconv>
#include <span>

#include "boards.hpp"
#include "reply.hpp"

// A hint depends on the puzzle and on the marks that the page shows, and on nothing else.
namespace setpiece::web {
namespace {

// A domino that the player has laid, or a place that is ruled out.
struct Mark {
  int index = 0;  // in the page's list
  bool is_domino = false;
  Domino place;
};

// Five numbers a mark, with a space after each. No istream: its locale code is large.
std::vector<Mark> marks_in(std::string_view numbers) {
  std::vector<Mark> marks;
  const auto next = [&] {
    int number = 0;
    const char* end = std::from_chars(numbers.data(), numbers.data() + numbers.size(), number).ptr;
    numbers = numbers.substr(end + 1 - numbers.data());
    return number;
  };
  while (!numbers.empty()) {
    marks.push_back(
        {static_cast<int>(marks.size()), next() != 0, {{next(), next()}, {next(), next()}}});
  }
  return marks;
}

DominoBoard marked(const DominoBoard& puzzle, std::span<const Mark> marks) {
  DominoRules rules = puzzle.rules();
  for (const Mark& mark : marks) (mark.is_domino ? rules.given : rules.walls).push_back(mark.place);
  return {puzzle.rows(), puzzle.columns(), cells_of(puzzle), std::move(rules)};
}

// A minimal unsatisfiable subset of the marks: they leave no layout, and each is needed for that.
// The latest comes first. It is empty if the puzzle itself has no layout.
std::vector<int> conflict_among(const DominoBoard& puzzle, std::span<const Mark> suspects) {
  std::vector<Mark> conflict;
  const auto has_layout_with = [&](std::span<const Mark> others) {
    return find_layout(marked(marked(puzzle, conflict), others), within()).has_value();
  };
  std::vector<int> indices;
  while (has_layout_with({})) {
    const auto culprit = std::ranges::partition_point(suspects, [&](const Mark& last) {
      return has_layout_with(suspects.first(last.index + 1));
    });
    conflict.push_back(*culprit);
    indices.push_back(culprit->index);
    suspects = suspects.first(culprit->index);
  }
  return indices;
}

}  // namespace

EXPORTED hint(const char* text, const char* rules, const char* mark_numbers) {
  return reply([&] {
    const DominoBoard puzzle = pips_in(text, rules);
    const std::vector<Mark> marks = marks_in(mark_numbers);
    const DominoBoard position = marked(puzzle, marks);
    std::optional<Layout> layout = find_layout(position, within());
    if (!layout) return json_object(field("conflict", conflict_among(puzzle, marks)));
    if (!has_repeats(puzzle)) {
      if (const std::optional<Deduction> step = explain(position, {}, within()).next())
        return json_object(field("deduction", step));
    }
    std::erase_if(*layout, [&](const Domino& domino) {
      return std::ranges::binary_search(position.rules().given, domino);
    });
    return json_object(field("guess", layout->at(0)));
  });
}

}  // namespace setpiece::web

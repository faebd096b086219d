#include "formats/write/cover_text.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

#include "board/domino_rules.hpp"
#include "dominoes/reduction.hpp"
#include "formats/write/clauses.hpp"
#include "setpiece/errors.hpp"
#include "support/message.hpp"
#include "support/meter.hpp"

namespace setpiece::formats {
namespace {

// A cell starts two options at most. Each takes a slot, three items and a place in three lists.
constexpr double bytes_per_pip_cell = 64;

std::vector<cover::Triple> options_in_row_order(const DominoBoard& board, const Sink& sink) {
  const Options options = {.limits = {.memory = sink.memory()}};
  Meter(options).require(bytes_per_pip_cell * static_cast<double>(pip_cells_of(board)),
                         "writing this board");
  return options_of(board, dominoes::slots_of(board), dominoes::CellOrder::by_row);
}

// The cells, and then the kinds of domino.
struct ItemBounds {
  explicit ItemBounds(const DominoBoard& board)
      : kinds(board),
        cells(static_cast<cover::Item>(pip_cells_of(board))),
        items(cells + kinds.size()) {}

  [[nodiscard]] std::size_t times_of(cover::Item item) const {
    return item < cells ? 1 : kinds.copies_of(static_cast<int>(item - cells));
  }

  DominoKinds kinds;
  cover::Item cells;
  cover::Item items;
};

constexpr std::uint64_t most_clauses = Clauses::most_clauses;

// Or some number past most_clauses.
std::uint64_t subsets_of(std::uint64_t variables, std::uint64_t size) {
  if (size > variables) return 0;
  std::uint64_t subsets = 1;
  for (std::uint64_t taken = 1; taken <= size && subsets <= most_clauses; ++taken)
    subsets = subsets * (variables - size + taken) / taken;
  return subsets;
}

void forbid_each_subset(Sink& sink, std::span<const std::uint32_t> variables, std::size_t size) {
  if (size > variables.size()) return;
  std::vector<std::size_t> subset(size);
  std::iota(subset.begin(), subset.end(), 0);
  for (;;) {
    for (const std::size_t at : subset)
      (sink.text += '-').append(std::to_string(variables[at])) += ' ';
    sink.write("0\n");
    std::size_t last = size;
    while (last > 0 && subset[last - 1] == variables.size() - size + last - 1) --last;
    if (last == 0) return;
    const std::span rest = std::span(subset).subspan(last - 1);
    std::iota(rest.begin(), rest.end(), rest.front() + 1);
  }
}

}  // namespace

// Knuth's programs allow names of 8 characters at most.
void write_dlx(Sink& sink, const DominoBoard& board) {
  const ItemBounds bounds(board);
  const cover::Item cells = bounds.cells;
  const std::vector<cover::Triple> options = options_in_row_order(board, sink);
  const auto name = [&](cover::Item item) {
    return item < cells ? 'c' + std::to_string(item) : 'd' + std::to_string(item - cells);
  };
  for (cover::Item item = 0; item < bounds.items; ++item) {
    if (bounds.times_of(item) > 1) sink.write(std::to_string(bounds.times_of(item)) + '|');
    sink.write(name(item) + (item + 1 < bounds.items ? ' ' : '\n'));
  }
  for (const auto& [first, second, domino] : options) {
    sink.write(name(first) + ' ' + name(second) + ' ' + name(domino) + '\n');
  }
}

// A variable for each option and no others, so that models and layouts are one to one.
// Some model counters abort on an empty clause, so an item in no option gets "1" and "-1" instead.
// Where no domino is used too often and every cell is covered, each is used often enough.
void write_cnf(Sink& sink, const DominoBoard& board) {
  const ItemBounds bounds(board);
  const std::vector<cover::Triple> options = options_in_row_order(board, sink);
  // Each item's variables, end to end.
  const std::size_t items = bounds.items;
  std::vector<std::uint32_t> start(items + 1);
  for (const cover::Triple& option : options) {
    for (const cover::Item item : option) ++start[item];
  }
  std::uint64_t clauses = items;
  for (cover::Item item = 0; item < items; ++item)
    clauses += start[item] == 0 ? 1 : subsets_of(start[item], bounds.times_of(item) + 1);
  if (clauses > most_clauses) {
    throw InputError("one domino has so many places that the CNF would pass 10^8 clauses");
  }
  std::partial_sum(start.begin(), start.end(), start.begin());
  std::vector<std::uint32_t> lists(start.back());
  for (auto variable = static_cast<std::uint32_t>(options.size()); variable > 0; --variable) {
    for (const cover::Item item : options[variable - 1]) lists[--start[item]] = variable;
  }
  sink.write(message("p cnf {} {}\n", std::max<std::size_t>(options.size(), 1), clauses));
  for (cover::Item item = 0; item < items; ++item) {
    const auto variables = std::span(lists).subspan(start[item], start[item + 1] - start[item]);
    for (const std::uint32_t variable : variables) sink.text += std::to_string(variable) + ' ';
    sink.write(variables.empty() ? "1 0\n-1 0\n" : "0\n");
    forbid_each_subset(sink, variables, bounds.times_of(item) + 1);
  }
}

}  // namespace setpiece::formats

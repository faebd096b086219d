#include <algorithm>
#include <chrono>
#include <cmath>

#include "batch/job.hpp"
#include "batch/options.hpp"
#include "commands/commands.hpp"
#include "setpiece/read.hpp"
#include "system/input.hpp"
#include "system/machine.hpp"
#include "system/progress.hpp"
#include "system/threads.hpp"

namespace setpiece::cli {
namespace {

template <class IsCell>
std::pair<PieceBoard, std::int64_t> shape_where(int rows, int columns, IsCell is_cell) {
  PieceBoard shape(rows, columns, Square::hole);
  std::int64_t cells = 0;
  for (Cell cell; cell.row < rows; ++cell.row) {
    for (cell.column = 0; cell.column < columns; ++cell.column) {
      if (is_cell(cell)) shape.set(cell, Square::free), ++cells;
    }
  }
  return {shape, cells};
}

// A board of any set lends its holes, but a grid of the set that is asked for reads only with it.
DominoBoard parse_pattern(const std::string& text, const DominoRules& rules) {
  try {
    return parse_domino_board(text, {rules.copies, rules.no_doubles, rules.set});
  } catch (const InputError&) {
    return parse_domino_board(text);
  }
}

// A file of 0s and 1s may also be a domino board, so a reading with holes that fits a set is best.
void read_shape(const Request& request, Recipe& recipe) {
  const std::string text = read_short_text(open_text(request.shape));
  std::vector<std::pair<PieceBoard, std::int64_t>> readings;
  std::vector<std::string> faults;
  try {
    const DominoBoard board = parse_pattern(text, request.rules);
    readings.push_back(shape_where(board.rows(), board.columns(),
                                   [&](Cell cell) { return board.at(cell) != DominoBoard::hole; }));
  } catch (const ParseError& error) {
    faults.emplace_back(error.what());
  }
  try {
    const PieceBoard board = parse_piece_board(text);
    readings.push_back(shape_where(board.rows(), board.columns(),
                                   [&](Cell cell) { return board.at(cell) == Square::free; }));
  } catch (const ParseError& error) {
    if (readings.empty())
      throw InputError("as a domino board, " + faults.front() + "; as 1s and 0s, " + error.what());
  }
  // A set without doubles is as large as the full set of the order below.
  const int skipped = request.rules.no_doubles ? 1 : 0;
  const auto order_of = [&](const auto& reading) {
    return request.order.value_or(static_cast<int>(std::sqrt(reading.second)) - 1 + skipped);
  };
  const auto merit = [&](const auto& reading) {
    const auto& [shape, cells] = reading;
    const std::int64_t order = order_of(reading) - skipped;
    const std::int64_t listed = std::ssize(request.rules.set);
    return std::pair(
        listed > 0 ? cells == 2 * listed : order >= 0 && cells == (order + 1) * (order + 2),
        cells < std::int64_t{shape.rows()} * shape.columns());
  };
  const auto& best = *std::ranges::max_element(readings, {}, merit);
  recipe.shape = best.first;
  recipe.order = std::max(skipped, order_of(best));
}

}  // namespace

Status dominoes_generate(const Request& request) {
  if (!request.rules.set.empty() && (request.order || request.first_pip != 0))
    throw InputError(
        "--set lists the dominoes themselves, so it goes with neither --order nor --first-pip");
  Recipe recipe = {.order = request.order.value_or(6),
                   .grade = request.grade,
                   .seed = seed_of(request),
                   .first_pip = request.first_pip,
                   .rules = request.rules};
  if (!request.shape.empty()) naming(request.shape, [&] { read_shape(request, recipe); });
  Output output(request.output);
  const int threads = request.count == 1 ? 1 : usable_threads(request.threads);
  Options shared = options_for(request);
  shared.parallel_for = nullptr;
  shared.limits.memory /= threads;

  const auto make = [&](std::uint64_t index) -> Epilogue {
    const std::string none;
    Printout printout;
    Stats stats;
    Options options = shared;
    options.stats = &stats;
    const auto start = std::chrono::steady_clock::now();
    Job job(request, options, {static_cast<std::size_t>(index), none, none}, printout, Colour::none,
            nullptr);
    try {
      job.print_board(generate(recipe, index, options));
    } catch (const std::exception&) {
      return [failure = std::current_exception()] { std::rethrow_exception(failure); };
    }
    if (index > 0) printout.notes.clear();  // they are the same for every puzzle
    if (request.stats) job.note(describe_work(stats, std::chrono::steady_clock::now() - start));
    return [&output, index, printout] {
      output.write(printout.text);
      for (const std::string& note : printout.notes) report(note);
      show_progress(plural(index + 1, "puzzle"));
    };
  };
  run_in_order(threads, [&, next = std::uint64_t{0}]() mutable -> Work {
    if (next == request.count) return {};
    return [&, index = next++] { return make(index); };
  });
  output.commit();
  return Status::answered;
}

}  // namespace setpiece::cli

#include "contest/problem.hpp"

#include <memory>
#include <utility>

#include "board/message.hpp"
#include "formats/lines.hpp"
#include "setpiece/contest.hpp"

namespace setpiece::contest {
namespace {

template <class Board>
BoardReader<Board> read_boards(std::string_view name, TextSource input) {
  const Problem problem = problem_named(name);
  if (problem.piece.has_value() != std::is_same_v<Board, PieceBoard>) {
    throw InputError(
        message("{} is a problem about {}", name, problem.piece ? "pieces" : "dominoes"));
  }
  return [cases = std::make_shared<CaseReader>(problem, std::move(input), Scanner::Mode::lenient)] {
    std::vector<Entry<Board>> entries;
    try {
      if (auto next = cases->next()) entries.push_back({std::get<Board>(std::move(next->board))});
    } catch (const ParseError& error) {
      entries.push_back({.error = error});
    }
    return entries;
  };
}

}  // namespace

Problem boj1553();
Problem boj1760();
Problem boj1799();
Problem boj2570();
Problem uva211();
Problem uva639();
Problem uva861();

std::vector<Problem> all_problems() {
  return {boj1553(), boj1760(), boj1799(), boj2570(), uva211(), uva639(), uva861()};
}

Problem problem_named(std::string_view name) {
  std::string names;
  for (const Problem& problem : all_problems()) {
    if (problem.name == name) return problem;
    names.append(names.empty() ? "" : ", ").append(problem.name);
  }
  throw InputError(
      message("there is no problem {}: expected one of {}", formats::quote(name), names));
}

std::optional<Case> CaseReader::next() {
  if (std::exchange(has_ended_, true)) return std::nullopt;  // an error is final too
  const bool is_first = !std::exchange(has_started_, true);
  if (is_first && in_.at_end()) throw in_.place().error("found no input");
  std::optional<Case> next = problem_.read(in_);
  has_ended_ = !next || !problem_.is_repeated;
  if (has_ended_) in_.end_input();
  return next;
}

std::vector<std::string> problem_names() {
  std::vector<std::string> names;
  for (const Problem& problem : all_problems()) names.emplace_back(problem.name);
  return names;
}

std::string judge(std::string_view name, TextSource input, const Options& options) {
  const Problem problem = problem_named(name);
  CaseReader cases(problem, std::move(input), Scanner::Mode::lenient);
  std::string output;
  for (std::size_t index = 0; const std::optional<Case> next = cases.next(); ++index) {
    output += problem.answer(*next, index, options);
  }
  return output;
}

BoardReader<PieceBoard> read_piece_boards(std::string_view problem, TextSource input) {
  return read_boards<PieceBoard>(problem, std::move(input));
}

BoardReader<DominoBoard> read_domino_boards(std::string_view problem, TextSource input) {
  return read_boards<DominoBoard>(problem, std::move(input));
}

}  // namespace setpiece::contest

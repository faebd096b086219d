#include "contest/open_problem.hpp"
#include "contest/piece_problem.hpp"

// CSES 2176: the ways to place k bishops on a full square board, modulo 10^9 + 7.
namespace setpiece::contest {
namespace {

constexpr int most_counted_side = 500;

Case read_side_and_bishops(Scanner& in) {
  const std::int64_t side = in.integer("n", {1, most_counted_side, longest_side});
  in.space();
  const std::int64_t pieces = in.integer("k", {0, side * side, max_piece_cells});
  in.end_line();
  return open_case(side, pieces);
}

std::string count_modulo(const Case& input, std::size_t /*index*/, const Options& options) {
  constexpr std::int64_t modulus = 1'000'000'007;
  std::int64_t remainder = 0;
  for (const char digit : count_of_placements(input, Piece::bishop, options)) {
    if (digit != '\n') remainder = (10 * remainder + digit - '0') % modulus;
  }
  return std::to_string(remainder) + '\n';
}

}  // namespace

JudgeProblem cses2176() {
  JudgeProblem problem = bishop_count_problem({"cses2176", Judge::cses, 1, 512}, most_counted_side);
  problem.read = read_side_and_bishops;
  problem.keeps_promise = [](const Case& input) { return input.pieces != 0U; };
  problem.broken_promise = "found no bishops, expected k from 1";
  problem.answer = count_modulo;
  return problem;
}

}  // namespace setpiece::contest

#pragma once

#include <string>

#include "problems.hpp"

#include "cover/strategy/solver.hpp"
#include "cover_problem/reduction.hpp"
#include "formats/write/proof_text.hpp"

// Seeded problems, each with a proof by some mixture of techniques.
namespace setpiece::cover::testing {

/// In Knuth's format. An item with the bounds 0 and 1 is secondary.
inline std::string text_of(const ExactCover& problem) {
  std::string primary = "0:1|spare";
  std::string secondary = " |";
  for (Item item = 0; item < problem.item_count(); ++item) {
    const auto [least, most] = problem.bounds_of(item);
    const std::string name = 'i' + std::to_string(item);
    least == 0 && most == 1
        ? secondary += ' ' + name
        : primary += ' ' + std::to_string(least) + ':' + std::to_string(most) + '|' + name;
  }
  std::string text = primary + secondary + '\n';
  for (Option option = 0; option < problem.option_count(); ++option) {
    for (const auto [item, colour] : problem.members_of(option)) {
      text += " i" + std::to_string(item);
      if (colour != no_colour) text += ':' + std::to_string(colour);
    }
    text += '\n';
  }
  return text;
}

/// The proof that `count(problem, goal, meter)` leaves.
std::string proof_by(const CoverProblem& posed, auto count) {
  const Options options;
  Meter meter(options);
  Journal journal(meter);
  Listing listing = cover_problem::listing_of(posed, meter);
  listing.label_by_index();
  const Answer answer = count(ExactCover(std::move(listing)), Goal{.journal = &journal}, meter);
  std::string proof;
  formats::write_proof(
      {"cover", posed.item_count(), posed.option_count()}, answer, journal,
      [&](std::string_view text) { proof += text; }, meter);
  return proof;
}

struct Sample {
  std::string problem;
  std::string count;  ///< by the textbook
  std::string proof;
};

/// Pairs of items from two sides, or from anywhere. A count or a parity often rules them out.
inline ExactCover dense_pairs(Random& random) {
  const Item left = 3 + random.below(2U);
  const bool has_sides = random.chance(50);
  std::vector<Bounds> bounds(left);
  bounds.resize(left + 2 + random.below(2U), {has_sides ? 0U : 1U, 1});
  std::vector<std::vector<Item>> options;
  for (Item one = 0; one < left; ++one) {
    for (Item other = has_sides ? left : one + 1; other < bounds.size(); ++other) {
      if (random.chance(90)) options.push_back({one, other});
    }
  }
  return problem_of(bounds, options);
}

inline std::string any_problem_text(Random& random) {
  switch (random.below(7)) {
    case 0:
    case 1: {
      const int order = 3 + random.below(3);
      const DominoBoard board =
          setpiece::testing::planted(random, order, order + 1, 0, random.chance(30));
      return write_board(
          random.chance(30) ? setpiece::testing::with_two_exchanged(random, board) : board,
          BoardFormat::dlx);
    }
    case 2:
      return text_of(
          tilings(2 + random.below(4U), 2 + random.below(5U), 2 + random.below(2U), random));
    case 3: return text_of(dense_pairs(random));
    default: return text_of(random_problem(random, any_shape(random, 10, 18)));
  }
}

inline Sample any_sample(Random& random) {
  const std::string text = any_problem_text(random);
  const CoverProblem problem = parse_cover_problem(text);
  const auto flip = [&] { return random.chance(40); };
  const Techniques mixture = {random.chance(15), flip(), flip(),  flip(), flip(), flip(),
                              !flip(),           flip(), !flip(), !flip()};
  return {text, count_covers(problem, {.method = Method::plain}).to_string(),
          proof_by(problem, [&](const ExactCover& whole, const Goal& goal, Meter& meter) {
            return solve(whole, goal, mixture, meter);
          })};
}

}  // namespace setpiece::cover::testing

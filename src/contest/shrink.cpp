#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "contest/problem.hpp"
#include "setpiece/contest.hpp"
#include "setpiece/dominoes.hpp"

namespace setpiece::contest {
namespace {

// What a person must take in to follow an input, most telling first.
using Burden = std::array<std::uint64_t, 3>;

Burden burden_of(const Problem& problem, const std::vector<Case>& cases) {
  Burden burden = {cases.size(), 0, 0};
  for (const Case& input : cases) {
    if (!problem.piece) {
      burden[1] += count_layouts_up_to(input.pips(), UINT64_MAX);
      burden[2] += std::ranges::count_if(input.pips().ranks(), [](int pip) { return pip != 0; });
      continue;
    }
    const PieceBoard& board = input.squares();
    const int cells = board.rows() * board.columns();
    burden[1] += cells;
    burden[2] += input.pieces.value_or(0);
    for (int cell = 0; cell < cells; ++cell) {
      constexpr std::array<int, 3> weights = {1, 0, 2};  // free, hole, wall
      burden[2] += weights[static_cast<std::size_t>(
          board.at({cell / board.columns(), cell % board.columns()}))];
    }
  }
  return burden;
}

class Shrinker {
 public:
  Shrinker(Problem problem, std::string_view input,
           const std::function<bool(const std::string&)>& still_fails)
      : problem_(std::move(problem)),
        still_fails_(still_fails),
        cases_(read_cases(problem_, input)),
        burden_(burden_of(problem_, cases_)) {}

  std::string run() {
    for (int restarts = 0; restarts < 3; ++restarts) {
      while (drop_a_case() || simplify_a_case()) {
      }
      if (!start_afresh()) break;
    }
    return write_cases(problem_, cases_);
  }

 private:
  bool adopt(std::vector<Case> cases) {
    const Burden burden = burden_of(problem_, cases);
    if (burden >= burden_) return false;
    const auto [text, is_new] = tried_.insert(write_cases(problem_, cases));
    if (!is_new || !still_fails_(*text)) return false;
    cases_ = std::move(cases);
    burden_ = burden;
    return true;
  }

  bool drop_a_case() {
    for (std::size_t index = 0; cases_.size() > 1 && index < cases_.size(); ++index) {
      std::vector<Case> others = cases_;
      others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
      if (adopt({cases_[index]}) || adopt(others)) return true;
    }
    return false;
  }

  // After a success it goes on down the new case's list, since the earlier entries have just
  // failed.
  bool simplify_a_case() {
    const Burden before = burden_;
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      Simplifications ways = problem_.simplify(cases_[index]);
      for (std::size_t way = 0; way < ways.size();) {
        std::vector<Case> cases = cases_;
        cases[index] = ways[way]();
        if (adopt(std::move(cases))) {
          ways = problem_.simplify(cases_[index]);
        } else {
          ++way;
        }
      }
    }
    return burden_ != before;
  }

  // A few cells far apart cannot be cropped, though the same mistake shows on a small board.
  bool start_afresh() {
    std::map<Burden, std::vector<Case>> small;
    Random random(0);
    for (int draws = 0; draws < 80; ++draws) {
      const Case input = problem_.random_case(random, 0);
      small[burden_of(problem_, {input})].push_back(input);
    }
    for (const auto& [burden, inputs] : small) {
      if (burden[1] >= burden_[1]) break;
      if (std::ranges::any_of(inputs, [&](const Case& input) { return adopt({input}); }))
        return true;
    }
    return false;
  }

  Problem problem_;
  const std::function<bool(const std::string&)>& still_fails_;
  std::vector<Case> cases_;
  Burden burden_;
  std::set<std::string> tried_;
};

}  // namespace

std::string shrink(std::string_view problem, std::string_view input,
                   const std::function<bool(const std::string&)>& still_fails) {
  return Shrinker(problem_named(problem), tidy(problem, input), still_fails).run();
}

}  // namespace setpiece::contest

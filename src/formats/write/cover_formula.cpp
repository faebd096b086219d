#include <algorithm>
#include <vector>

#include "cover_problem/reduction.hpp"
#include "formats/write/clauses.hpp"
#include "setpiece/write.hpp"
#include "support/message.hpp"

// An exact-cover problem as a formula, with a variable for each option.
namespace setpiece {
namespace {

using formats::Literal;

// What the item's bounds count: each option that holds it with no colour, and each colour.
std::vector<Literal> uses_of(cover::Item item, const cover::ExactCover& problem,
                             formats::Clauses& clauses) {
  std::vector<cover::Holder> holders(problem.holders_of(item).begin(),
                                     problem.holders_of(item).end());
  std::ranges::stable_sort(holders, {}, &cover::Holder::colour);
  std::vector<Literal> uses;
  std::vector<Literal> sharers;
  for (std::size_t at = 0; at < holders.size(); ++at) {
    sharers.push_back(Literal{problem.names()[holders[at].option]} + 1);
    if (at + 1 < holders.size() && cover::can_share(holders[at].colour, holders[at + 1].colour))
      continue;
    uses.push_back(clauses.any_of(sharers));
    sharers.clear();
  }
  return uses;
}

}  // namespace

void write_cover_cnf(Sink& sink, const CoverProblem& problem, const Options& options) {
  Meter meter(options);
  const cover::ExactCover reduced = cover_problem::reduce(problem, meter);
  meter.require(2 * reduced.bytes(), "writing this problem");
  const auto variables = static_cast<Literal>(problem.option_count());
  const auto constrain = [&](formats::Clauses& clauses) {
    for (cover::Option option = 0; option < problem.option_count(); ++option) {
      const bool is_ignored = !std::ranges::binary_search(reduced.names(), option);
      if (is_ignored) clauses.add({-(Literal{option} + 1)});
      meter.work(10);
    }
    for (cover::Item item = 0; item < reduced.item_count(); ++item) {
      const auto [least, most] = reduced.bounds_of(item);
      clauses.between(uses_of(item, reduced, clauses), least, most);
      meter.work(10 + 10 * reduced.holders_of(item).size());
    }
  };
  formats::Clauses::write(sink,
                          message("The first {} variables are the options, in order.", variables),
                          variables, meter, constrain);
}

}  // namespace setpiece

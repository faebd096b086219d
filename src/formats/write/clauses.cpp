#include "formats/write/clauses.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "setpiece/errors.hpp"
#include "support/message.hpp"

namespace setpiece::formats {
namespace {

// Solvers do best with a clause for each pair, but those grow as the square.
constexpr std::size_t most_literals_in_pairs = 32;

void require_room_for(std::uint64_t clauses) {
  if (clauses > Clauses::most_clauses) throw InputError("the CNF would pass 10^8 clauses");
}

}  // namespace

void Clauses::write(Sink& sink, std::string_view comment, Literal first_variables, Meter& meter,
                    const std::function<void(Clauses&)>& constrain) {
  meter.enter("writing");
  const auto pass = [&](Sink* to) {
    // A contradiction needs a variable.
    Clauses clauses(to, std::max<Literal>(first_variables, 1), meter);
    if (first_variables == 0) clauses.add({1});
    constrain(clauses);
    return std::pair(clauses.variables_, clauses.clauses_);
  };
  const auto [variables, clauses] = pass(nullptr);
  sink.write(message("c {}\np cnf {} {}\n", comment, variables, clauses));
  pass(&sink);
}

void Clauses::add(std::span<const Literal> clause) {
  const auto is_false = [](Literal literal) { return literal == -truth; };
  meter_.work(4 + (sink_ == nullptr ? 1 : 10) * clause.size());
  if (std::ranges::find(clause, truth) != clause.end()) return;
  const bool is_empty = std::ranges::all_of(clause, is_false);
  require_room_for(clauses_ += is_empty ? 2 : 1);
  if (sink_ == nullptr) return;
  for (const Literal literal : clause) {
    if (!is_false(literal)) (sink_->text += std::to_string(literal)) += ' ';
    sink_->offer();
  }
  sink_->write(is_empty ? "1 0\n-1 0\n" : "0\n");
}

Literal Clauses::any_of(std::span<const Literal> literals) {
  if (literals.size() == 1) return literals.front();
  const Literal any = ++variables_;
  std::vector<Literal> clause = {-any};
  for (const Literal literal : literals) {
    add({-literal, any});
    clause.push_back(literal);
  }
  add(clause);
  return any;
}

void Clauses::between(std::span<const Literal> literals, std::uint64_t least, std::uint64_t most) {
  const std::uint64_t size = literals.size();
  if (least > size) return add({-truth});
  most = std::min(most, size);
  if (least == 1) add(literals);
  if (least <= 1 && most == size) return;
  if (most == 1 && size <= most_literals_in_pairs) {
    for (std::size_t one = 0; one < size; ++one) {
      for (const Literal other : literals.subspan(one + 1)) add({-literals[one], -other});
    }
  } else if ((most < size ? most : least) <= (least > 0 ? size - least : size - most)) {
    count_up(literals, 1, least, most);
  } else {
    count_up(literals, -1, size - most, size - least);  // the false ones are fewer
  }
}

// Sinz's sequential counter, in both directions: after each literal, at_least[k] is true just when
// k of those so far are.
void Clauses::count_up(std::span<const Literal> literals, int sign, std::uint64_t least,
                       std::uint64_t most) {
  const bool has_most = most < literals.size();
  const std::uint64_t top = has_most ? most : least;
  require_room_for(clauses_ + 3 * (top * (top + 1) / 2 + top * (literals.size() - top)));
  std::vector<Literal> at_least(top + 1, -truth);
  at_least[0] = truth;
  for (std::uint64_t seen = 1; seen <= literals.size(); ++seen) {
    const Literal literal = sign * literals[seen - 1];
    if (has_most) add({-literal, -at_least[top]});
    for (std::uint64_t count = std::min(seen, top); count > 0; --count) {
      const Literal after = ++variables_;
      const Literal before = std::exchange(at_least[count], after);
      add({-before, after});
      add({-literal, -at_least[count - 1], after});
      add({-after, before, literal});
      add({-after, at_least[count - 1]});
    }
  }
  add({at_least[least]});
}

}  // namespace setpiece::formats

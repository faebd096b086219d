#include "cover/strategy/solutions.hpp"

#include <iterator>
#include <utility>

#include "cover/filters/probe.hpp"
#include "cover/model/convert.hpp"
#include "cover/model/split.hpp"
#include "cover/model/triple_split.hpp"
#include "cover/strategy/triple_filters.hpp"
#include "cover/strategy/tuning.hpp"

namespace setpiece::cover {

Solutions::Solutions(const ExactCover& problem, Meter& meter, Techniques techniques) {
  const Meter::Reservation reserved(meter, 3 * problem.bytes(), "this problem");
  finished_ = !decompose(problem, meter, techniques) || !start_parts(meter, techniques);
}

Solutions::Solutions(const TripleProblem& problem, Meter& meter, Techniques techniques) {
  const Meter::Reservation reserved(meter, 2 * problem.bytes(), "this problem");
  finished_ = !decompose(problem, meter, techniques) || !start_parts(meter, techniques);
}

// These three return false on finding that there is no solution.
bool Solutions::decompose(const ExactCover& problem, Meter& meter, Techniques techniques) {
  State state(problem, &meter);
  if (!state.start()) return false;
  state.append_chosen(forced_);
  for (Parts parts(state, meter); !parts.empty();) {
    ExactCover part = parts.take(meter);
    const auto triples = techniques.triples ? as_triples(part, meter) : std::nullopt;
    if (!triples) {
      parts_->push_back(std::move(part));
    } else if (!decompose(*triples, meter, techniques)) {
      return false;
    }
  }
  return true;
}

bool Solutions::decompose(const TripleProblem& problem, Meter& meter, Techniques techniques) {
  std::vector<TripleProblem> unfiltered;
  const auto keep_parts = [&](const TripleState& state) {
    auto parts = split(state, meter);
    if (!parts) return false;
    state.append_chosen(forced_);
    std::ranges::move(parts->largest_first, std::back_inserter(unfiltered));
    return true;
  };
  if (TripleState state(problem, &meter); !state.start() || !keep_parts(state)) return false;

  while (!unfiltered.empty()) {
    const TripleProblem part = std::move(unfiltered.back());
    unfiltered.pop_back();
    TripleState state(part, &meter);
    const std::size_t worthwhile = part.option_count() / tuning::options_per_kill_to_resplit;
    if (techniques.probing && !probe(state, nullptr, meter)) return false;
    const bool is_hard = part.option_count() > tuning::easily_listed_options || !techniques.search;
    // Weights converge slowly on a regular part, and a search that stalls there calls the solver
    // anyway.
    Techniques filters = techniques;
    filters.weights &= !looks_regular(part);
    std::vector<double> weights;
    if (is_hard && state.kills() <= worthwhile &&
        !filter_triples(state, filters, weights, nullptr, meter))
      return false;
    if (state.kills() <= worthwhile) {
      parts_->push_back(as_general(part, meter));
    } else if (!keep_parts(state)) {
      return false;
    }
  }
  return true;
}

bool Solutions::start_parts(Meter& meter, Techniques techniques) {
  meter.enter("searching");
  digits_.reserve(parts_->size());
  for (const ExactCover& part : *parts_) {
    if (!digits_.emplace_back(part, techniques).advance(meter)) return false;
  }
  return true;
}

bool Solutions::increment(Meter& meter) {
  meter.enter("searching");
  for (PartSolutions& digit : digits_) {
    if (digit.advance(meter)) return true;
    digit.advance(meter);
  }
  return false;
}

std::optional<Solution> Solutions::next(Meter& meter) {
  finished_ = finished_ || (std::exchange(started_, true) && !increment(meter));
  if (finished_) return std::nullopt;
  Solution solution = forced_;
  for (const PartSolutions& digit : digits_) digit.append_to(solution);
  meter.work(8 * solution.size());
  return solution;
}

}  // namespace setpiece::cover

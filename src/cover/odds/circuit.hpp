#pragma once

#include <deque>
#include <utility>
#include <vector>

#include "cover/strategy/solver.hpp"

namespace setpiece::cover {

/// Knowledge compilation: all of a problem's solutions, as the sums over cases and products over
/// parts by which the solver counted them (a d-DNNF circuit). Its leaves are searches and sweeps. A
/// record's factors come before it, and the last record is the whole.
struct Circuit {
  std::deque<Record> records = {Record{0, 0, 0, {}}};  ///< by default, of no solution
  Techniques techniques = {};
  double bytes = 0;

  [[nodiscard]] const Count& count() const { return records.back().count; }
};

Circuit circuit_of(const ExactCover& problem, Meter& meter, Techniques techniques = {});
Circuit circuit_of(const TripleProblem& problem, Meter& meter, Techniques techniques = {});

/// The circuit of a part whose diagram is too large, with that item decided first.
Circuit narrower_circuit(const ExactCover& part, Item item, Techniques techniques, Meter& meter);

/// A Term with its factors.
struct Product {
  const Solution* chosen;
  std::vector<RecordIndex> factors = {};
};

/// The products of a record that was counted by steps, except those with no solution.
std::vector<Product> products_of(const Record& record, const Circuit& circuit);

}  // namespace setpiece::cover

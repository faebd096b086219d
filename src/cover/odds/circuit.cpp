#include "cover/odds/circuit.hpp"

namespace setpiece::cover {
namespace {

Circuit circuit_by(Techniques techniques, Meter& meter, auto solve_for) {
  Journal journal(meter, Journal::Purpose::odds);
  Answer whole = solve_for(Goal{.journal = &journal});
  const double bytes = journal.bytes();
  Circuit circuit = {std::move(journal).take_records(), techniques, bytes};
  circuit.records.push_back({0, 0, std::move(whole.count), std::move(whole.derivation)});
  return circuit;
}

}  // namespace

Circuit circuit_of(const ExactCover& problem, Meter& meter, Techniques techniques) {
  return circuit_by(techniques, meter,
                    [&](const Goal& goal) { return solve(problem, goal, techniques, meter); });
}

Circuit circuit_of(const TripleProblem& problem, Meter& meter, Techniques techniques) {
  return circuit_by(techniques, meter,
                    [&](const Goal& goal) { return solve(problem, goal, techniques, meter); });
}

Circuit narrower_circuit(const ExactCover& part, Item item, Techniques techniques, Meter& meter) {
  std::vector<Option> cases;
  if (item == part.item_count()) {
    cases = {0};
  } else {
    for (const Holder& holder : part.holders_of(item)) cases.push_back(holder.option);
  }
  cases.push_back(no_option);
  return circuit_by(techniques, meter, [&](const Goal& goal) {
    return solve_in_cases(part, cases, goal, techniques, meter);
  });
}

std::vector<Product> products_of(const Record& record, const Circuit& circuit) {
  std::vector<Product> products;
  for (const auto& step : record.derivation.steps) {
    if (const auto* term = std::get_if<Term>(&step)) products.push_back({&term->chosen});
    if (const auto* factor = std::get_if<Factor>(&step))
      products.back().factors.push_back(factor->part);
  }
  // The solver stops at a factor of 0.
  std::erase_if(products, [&](const Product& product) {
    return !product.factors.empty() && circuit.records[product.factors.back()].count == 0;
  });
  return products;
}

}  // namespace setpiece::cover

#include "cover/odds/samples.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "cover/strategy/solutions.hpp"
#include "cover/sweep/diagram.hpp"
#include "support/long_counts.hpp"

// Many samples go down the circuit together, so that each search or sweep is done once for all.
namespace setpiece::cover {
namespace {

struct Sample {
  Random random;
  Solution solution = {};
};
using Visitors = std::vector<Sample*>;

class TopDownSampler {
 public:
  TopDownSampler(const Circuit& circuit, Meter& meter)
      : circuit_(circuit),
        meter_(meter),
        visitors_(circuit.records.size()),
        reserved_(meter, circuit.bytes, "keeping the parts") {}

  // It recurses only where a diagram is too large, and each time an item is decided.
  void run(Visitors samples) {  // NOLINT(misc-no-recursion)
    visitors_.back() = std::move(samples);
    for (std::size_t index = visitors_.size(); index-- > 0;) {
      const Record& record = circuit_.records[index];
      const Visitors visitors = std::move(visitors_[index]);
      meter_.work(4);
      if (visitors.empty()) continue;
      switch (record.derivation.way) {
        case Derivation::Way::steps: visit_sum(record, visitors); break;
        case Derivation::Way::search: visit_search(record, visitors); break;
        case Derivation::Way::sweep: visit_sweep(record, visitors); break;
      }
    }
  }

 private:
  // A product is picked as often as it has solutions, and its factors then draw independently.
  void visit_sum(const Record& record, const Visitors& visitors) {
    const std::vector<Product> products = products_of(record, circuit_);
    std::vector<Count> ends;  // of the ranks of each product but the last
    for (const Product& product : std::span(products).first(products.size() - 1)) {
      std::vector<Count> factors = {1};
      for (const RecordIndex factor : product.factors)
        factors.push_back(circuit_.records[factor].count);
      ends.push_back(multiply_all(std::move(factors), meter_) + (ends.empty() ? 0 : ends.back()));
    }
    for (Sample* const sample : visitors) {
      const Count rank = ends.empty() ? 0 : random_below(record.count, sample->random);
      const auto& [chosen, factors] = products[std::ranges::upper_bound(ends, rank) - ends.begin()];
      sample->solution.insert(sample->solution.end(), chosen->begin(), chosen->end());
      for (const RecordIndex factor : factors) visitors_[factor].push_back(sample);
      meter_.work(20 + chosen->size() + 4 * factors.size());
    }
  }

  void visit_search(const Record& record, const Visitors& visitors) {
    std::vector<std::pair<std::uint64_t, std::size_t>> ranks;
    ranks.reserve(visitors.size());
    for (Sample* const sample : visitors)
      ranks.emplace_back(random_below(record.count, sample->random).to_uint64().value(),
                         ranks.size());
    std::ranges::sort(ranks);
    Solutions all(*record.derivation.part, meter_, circuit_.techniques);
    Solution latest;
    for (std::uint64_t listed = 0; const auto& [rank, visitor] : ranks) {
      for (; listed <= rank; ++listed) latest = all.next(meter_).value();
      Solution& solution = visitors[visitor]->solution;
      solution.insert(solution.end(), latest.begin(), latest.end());
      meter_.work(60 + latest.size());
    }
  }

  void visit_sweep(const Record& record, const Visitors& visitors) {  // NOLINT(misc-no-recursion)
    const ExactCover& part = *record.derivation.part;
    const Diagram diagram(part, record.derivation.order, record.count, meter_);
    if (const std::optional<Item> item = diagram.too_wide_at())
      return TopDownSampler(narrower_circuit(part, *item, circuit_.techniques, meter_), meter_)
          .run(visitors);
    for (Sample* const sample : visitors) {
      diagram.append_solution(random_below(record.count, sample->random), sample->solution);
      meter_.work(20 * std::uint64_t{part.item_count()});
    }
  }

  const Circuit& circuit_;
  Meter& meter_;
  std::vector<Visitors> visitors_;  // of each record
  Meter::Reservation reserved_;
};

}  // namespace

// Rejection sampling: draws as many bits as the bound has, until they are below it.
Count random_below(const Count& bound, Random& random) {
  std::vector<Word> words = bound.to_words();
  const Word top = low_bits(std::bit_width(words.back()));
  for (;;) {
    for (Word& word : words) word = random.next();
    words.back() &= top;
    if (Count drawn = Count::from_words(words); drawn < bound) return drawn;
  }
}

std::optional<Solution> Samples::next(Meter& meter) {
  if (ready_.empty() && drawn_ < wanted_ && circuit_->count() != 0) {
    // The reservation does not depend on the batch's size, so neither does the memory that is left,
    // nor the samples drawn with it.
    constexpr double share_of_memory = 0.25;
    constexpr double most_bytes = 1U << 27U;
    const double each = 150 + 16 * static_cast<double>(most_options_);
    const Meter::Reservation reserved(
        meter, std::max(each, std::min(share_of_memory * meter.memory(), most_bytes)), "a sample");
    const std::uint64_t batch =
        std::min(wanted_ - drawn_, static_cast<std::uint64_t>(reserved.bytes() / each));
    std::vector<Sample> samples;
    Visitors visitors;
    samples.reserve(batch);
    while (samples.size() < batch)
      visitors.push_back(&samples.emplace_back(Sample{Random(seed_, drawn_++)}));
    TopDownSampler(*circuit_, meter).run(std::move(visitors));
    for (; !samples.empty(); samples.pop_back())
      ready_.push_back(std::move(samples.back().solution));
  }
  if (ready_.empty()) return std::nullopt;
  Solution solution = std::move(ready_.back());
  ready_.pop_back();
  meter.work(20 * solution.size());
  return solution;
}

}  // namespace setpiece::cover

#include "cover/sweep/triple_order.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cover/sweep/linear_arrangement.hpp"

namespace setpiece::cover {
namespace {

// Sifting goes round again while a round leaves less than this share of the cost.
constexpr double worthwhile_sifting = 0.9;
// Most tries regrow the best order from one end, and the rest escape it.
constexpr int fresh_start_percent = 35;
// A try costs about as much as sweeping this many states for each item.
constexpr double states_per_try_and_item = 600;
constexpr int most_tries = 4000;
// How much more trying might still lower the cost: a thousandfold at first, and thirtyfold later.
constexpr int first_tries = 16;
constexpr double gain_at_first = 1000;
constexpr double gain_later = 30;
// From this size on, even the first patient tries take long enough to wake a thread for.
constexpr std::uint32_t size_worth_threads = 128;

// A fresh start, or either end of the best sequence so far.
Sequence opening(const Sequence& best, std::uint32_t size, Random& random) {
  if (best.empty() || random.chance(fresh_start_percent))
    return {static_cast<int>(random.below(size))};
  const auto kept = 1 + static_cast<std::ptrdiff_t>(random.below(size) * 2 / 3);
  return random.chance(50) ? Sequence(best.begin(), best.begin() + kept)
                           : Sequence(best.rbegin(), best.rbegin() + kept);
}

}  // namespace

struct TripleOrderFinder::Kind {
  LinearArrangement arrangement;
  Random random;
  Sequence best = {};
  double least_cost = INFINITY;
  std::size_t widest_step = 0;

  void try_again(bool is_first, bool patient, std::uint32_t size, Meter& meter) {
    meter.work(256 * std::uint64_t{size});
    if (!arrangement.grow(is_first ? Sequence{0} : opening(best, size, random), random)) return;
    for (double before = INFINITY; patient && arrangement.cost() < worthwhile_sifting * before;) {
      before = arrangement.cost();
      arrangement.sift();
      meter.work(512 * std::uint64_t{size});
    }
    if (arrangement.cost() >= least_cost) return;
    least_cost = arrangement.cost();
    best = arrangement.sequence();
    widest_step = std::max(arrangement.widest_step() + 1, std::size_t{1}) - 1;
  }
};

TripleOrderFinder::TripleOrderFinder(const TripleProblem& problem, bool patient, double most_cost)
    : size_(problem.size()), patient_(patient), most_cost_(most_cost) {
  for (const std::uint32_t kind : {0, 1})
    kinds_.push_back({LinearArrangement(problem, kind), Random(size_, kind)});
}

TripleOrderFinder::~TripleOrderFinder() = default;

bool TripleOrderFinder::is_worth_a_try() const {
  if (tries_ == 0) return true;
  if (!patient_ || !best_ || tries_ >= most_tries) return false;
  const double spent = tries_ * states_per_try_and_item * size_;
  return spent < best_->cost &&
         best_->cost < most_cost_ * (tries_ < first_tries ? gain_at_first : gain_later);
}

void TripleOrderFinder::try_again(Meter& meter) {
  meter.enter("ordering");
  const auto try_kind = [&](std::size_t kind, Meter& share) {
    kinds_[kind].try_again(tries_ == 0, patient_, size_, share);
  };
  if (tries_ >= first_tries || (patient_ && size_ >= size_worth_threads)) {
    meter.run_all(kinds_.size(), try_kind);
  } else {
    for (const std::size_t kind : {0, 1}) try_kind(kind, meter);
  }
  tries_ += 2;
  const std::uint32_t kind = kinds_[1].least_cost < kinds_[0].least_cost ? 1 : 0;
  if (kinds_[kind].least_cost >= (best_ ? best_->cost : INFINITY)) return;
  best_ = {{}, kinds_[kind].least_cost, kinds_[kind].widest_step};
  for (const int vertex : kinds_[kind].best) best_->pivots.push_back(kind * size_ + vertex);
}

std::optional<TripleOrder> narrow_order(const TripleProblem& problem, bool patient,
                                        double most_cost, Meter& meter) {
  if (!problem.is_sparse()) return std::nullopt;
  TripleOrderFinder finder(problem, patient, most_cost);
  while (finder.is_worth_a_try()) finder.try_again(meter);
  return finder.best();
}

}  // namespace setpiece::cover

#include "cover/linear/elimination.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

// A *weighting* gives each item met so far a weight, such that each option taken so far weighs 0.
// A few of them generate all the others. An option with one new item only fixes that item's weight,
// so options are taken by fewest new items, which keeps the generators few (structured Gaussian
// elimination). Items whose bounds differ weigh 0 throughout.
namespace setpiece::cover {
namespace {

constexpr std::array prime_powers = {2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 25, 27, 32, 64};
constexpr std::uint64_t full_modulus = 64ULL * 27 * 25 * 7 * 11 * 13 * 17;

using Weighting = std::vector<std::uint32_t>;

std::uint64_t residue_of(std::int64_t number) {
  return static_cast<std::uint64_t>(number < 0 ? number + std::int64_t{full_modulus} : number);
}

// Euclid's algorithm, on two weightings under which an option weighs `kept` and `cleared`. They
// generate the same ones afterwards, and the option weighs 0 under the second. Returns its weight
// under the first.
std::int64_t clear_second(Weighting& first, std::int64_t kept, Weighting& second,
                          std::int64_t cleared) {
  std::array<std::int64_t, 2> to_first = {1, 0};
  std::array<std::int64_t, 2> to_second = {0, 1};
  while (cleared != 0) {
    const std::int64_t times = kept / cleared;
    kept = std::exchange(cleared, kept % cleared);
    to_first = std::exchange(
        to_second, {to_first[0] - times * to_second[0], to_first[1] - times * to_second[1]});
  }
  const std::array factors = {residue_of(to_first[0]), residue_of(to_first[1]),
                              residue_of(to_second[0]), residue_of(to_second[1])};
  for (std::size_t at = 0; at < first.size(); ++at) {
    const std::uint64_t one = first[at];
    const std::uint64_t other = second[at];
    first[at] = static_cast<std::uint32_t>((factors[0] * one + factors[1] * other) % full_modulus);
    second[at] = static_cast<std::uint32_t>((factors[2] * one + factors[3] * other) % full_modulus);
  }
  return kept;
}

class Elimination final : public Refuter {
 public:
  Elimination(const ExactCover& problem, double memory) : problem_(problem), memory_(memory) {}

  std::optional<Refutation> run(std::uint64_t budget, Meter& meter) override {
    const std::uint64_t end = meter.work_done() + budget;
    if (waiting_.empty()) start(meter);
    while (!has_given_up_ && meter.work_done() < end) {
      const Option option = next_option();
      if (option == no_option) {
        has_given_up_ = true;
        return smallest_congruence(meter);
      }
      take(option, meter);
    }
    return std::nullopt;
  }
  [[nodiscard]] bool has_given_up() const override { return has_given_up_; }

 private:
  static constexpr std::uint32_t unmet = UINT32_MAX;
  static constexpr std::uint32_t taken = UINT32_MAX;
  // Options with this many new items or more wait together.
  static constexpr std::uint32_t many = 16;

  void start(Meter& meter) {
    waiting_.resize(many + 1);
    place_.resize(problem_.item_count());
    new_items_.resize(problem_.option_count());
    for (Item item = 0; item < problem_.item_count(); ++item) {
      if (problem_.bounds_of(item).least != problem_.bounds_of(item).most) continue;
      place_[item] = unmet;
      for (const Holder& holder : problem_.holders_of(item)) ++new_items_[holder.option];
    }
    for (Option option = 0; option < problem_.option_count(); ++option)
      waiting_[std::min(new_items_[option], many)].push_back(option);
    meter.work(2 * problem_.member_count());
  }

  Option next_option() {
    for (std::vector<Option>& options : waiting_) {
      while (!options.empty()) {
        const Option option = options.back();
        options.pop_back();
        if (new_items_[option] != taken) return option;
      }
    }
    return no_option;
  }

  void meet(Item item, Meter& meter) {
    place_[item] = places_++;
    for (Weighting& weighting : weightings_) weighting.push_back(0);
    for (const Holder& holder : problem_.holders_of(item)) {
      std::uint32_t& left = new_items_[holder.option];
      if (left == taken) continue;
      if (--left < many) waiting_[left].push_back(holder.option);
    }
    meter.work(4 * (problem_.holders_of(item).size() + weightings_.size()));
  }

  void take(Option option, Meter& meter) {
    const std::uint32_t new_items = std::exchange(new_items_[option], taken);
    // A vector may have twice the room that it uses.
    has_given_up_ =
        8.0 * static_cast<double>(weightings_.size() + new_items) * (places_ + new_items) > memory_;
    if (has_given_up_) return;
    const std::uint32_t first_new = places_;
    held_.clear();
    for (const Member& member : problem_.members_of(option)) {
      if (place_[member.item] == unmet) meet(member.item, meter);
      held_.push_back(place_[member.item]);
    }
    // Each new item but the first is free, and the first makes up for the rest.
    for (std::uint32_t place = first_new + 1; place < places_; ++place) {
      weightings_.emplace_back(places_)[place] = 1;
      meter.work(50 + places_ / 8);
    }
    meter.work(15 + (3 + held_.size()) * weightings_.size());
    if (new_items == 0) return impose(meter);
    for (Weighting& weighting : weightings_)
      weighting[first_new] = static_cast<std::uint32_t>(residue_of(-weight_under(weighting)));
  }

  [[nodiscard]] std::int64_t weight_under(const Weighting& weighting) const {
    std::uint64_t weight = 0;
    for (const std::uint32_t place : held_) weight += weighting[place];
    return static_cast<std::int64_t>(weight % full_modulus);
  }

  // Keeps the combinations under which the option in hand weighs 0.
  void impose(Meter& meter) {
    auto pivot = weightings_.end();
    std::int64_t weight = 0;
    for (auto other = weightings_.begin(); other != weightings_.end(); ++other) {
      const std::int64_t other_weight = weight_under(*other);
      if (other_weight == 0) continue;
      weight = weight == 0 ? (pivot = other, other_weight)
                           : clear_second(*pivot, weight, *other, other_weight);
      meter.work(100 + 3 * std::uint64_t{places_});
    }
    if (weight == 0) return;
    const std::uint64_t order = full_modulus / std::gcd(full_modulus, residue_of(weight));
    for (std::uint32_t& entry : *pivot)
      entry = static_cast<std::uint32_t>(entry * order % full_modulus);
    std::erase_if(weightings_, [](const Weighting& weighting) {
      return std::ranges::all_of(weighting, [](std::uint32_t entry) { return entry == 0; });
    });
  }

  // Modulo one power of a prime, in lowest terms.
  [[nodiscard]] Refutation reduced(const Weighting& weighting, std::int64_t modulus) const {
    Refutation refutation = {modulus};
    std::int64_t divisor = modulus;
    for (const std::uint32_t place : place_) {
      refutation.weights.push_back(place == unmet ? 0 : weighting[place] % modulus);
      divisor = std::gcd(divisor, refutation.weights.back());
    }
    refutation.modulus /= divisor;
    for (std::int64_t& weight : refutation.weights) weight /= divisor;
    return refutation;
  }

  std::optional<Refutation> smallest_congruence(Meter& meter) const {
    std::optional<Refutation> best;
    for (const Weighting& weighting : weightings_) {
      std::uint64_t total = 0;
      for (Item item = 0; item < problem_.item_count(); ++item) {
        if (place_[item] == unmet) continue;
        total += std::uint64_t{weighting[place_[item]]} * problem_.bounds_of(item).least;
        total %= full_modulus;
      }
      meter.work(4 * place_.size());
      for (const std::int64_t modulus : prime_powers) {
        if (total % static_cast<std::uint64_t>(modulus) == 0) continue;
        Refutation found = reduced(weighting, modulus);
        meter.work(30 * place_.size());
        if (!best || found.modulus < best->modulus) best = std::move(found);
      }
    }
    return best && refutes(*best, problem_) ? best : std::nullopt;
  }

  const ExactCover& problem_;
  double memory_;
  bool has_given_up_ = false;
  std::vector<Weighting> weightings_;
  std::vector<std::uint32_t> place_;  // of each item in a weighting; place 0 always weighs 0
  std::uint32_t places_ = 1;
  std::vector<std::uint32_t> new_items_;      // of each option
  std::vector<std::vector<Option>> waiting_;  // by their new items, now or earlier
  std::vector<std::uint32_t> held_;           // the places of the option in hand
};

}  // namespace

std::unique_ptr<Refuter> start_elimination(const ExactCover& problem, double memory) {
  return std::make_unique<Elimination>(problem, memory);
}

}  // namespace setpiece::cover

#include "cover/model/journal.hpp"
#include "support/long_counts.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace setpiece::cover {
namespace {

// With so few options, no order makes a search slow.
constexpr std::size_t options_searched_in_any_order = 32;

double bytes_of(const Derivation& derivation) {
  std::size_t bytes = sizeof(Record) + 64 + sizeof(Item) * derivation.order.size();
  for (const auto& step : derivation.steps) {
    bytes += sizeof(step);
    if (const auto* weights = std::get_if<Weights>(&step)) bytes += 8 * weights->values.size();
    if (const auto* sparse = std::get_if<Imbalance>(&step)) bytes += 32 * sparse->weights.size();
    if (const auto* term = std::get_if<Term>(&step)) bytes += 16 + 8 * term->chosen.size();
    if (const auto* lemma = std::get_if<Lemma>(&step))
      bytes += 32 + sizeof(Option) * (lemma->chosen.size() + lemma->dead.size());
  }
  return static_cast<double>(bytes) + (derivation.part ? derivation.part->bytes() : 0);
}

void label_order(Derivation& derivation, std::size_t options, std::span<const Item> labels) {
  for (Item& item : derivation.order) item = labels[item];
  if (derivation.way == Derivation::Way::search && options > options_searched_in_any_order &&
      !std::ranges::is_sorted(labels)) {
    derivation.order.assign(labels.begin(), labels.end());
  }
}

using Labelled = std::vector<std::pair<Item, std::int64_t>>;

// Triples made from pairs have each item of one kind twice, under one label.
Weights in_order_of_label(Labelled labelled) {
  std::ranges::stable_sort(labelled, {}, &Labelled::value_type::first);
  Weights step;
  step.values.reserve(labelled.size());
  for (std::size_t at = 0; at < labelled.size(); ++at) {
    if (at == 0 || labelled[at].first != labelled[at - 1].first) step.values.push_back(0);
    step.values.back() += labelled[at].second;
  }
  return step;
}

Weights with_negative_total(Weights step, std::int64_t total) {
  if (total > 0) {
    for (std::int64_t& weight : step.values) weight = -weight;
  }
  return step;
}

}  // namespace

RecordIndex Journal::add(std::span<const Option> names, std::span<const Item> labels,
                         const Count& count, Derivation derivation) {
  // An AND/OR search that is given a part first splits it into that same part, whose record will
  // do.
  const Factor* only =
      derivation.steps.size() == 1 ? std::get_if<Factor>(&derivation.steps.front()) : nullptr;
  if (only != nullptr && records_[only->part].option_count == names.size()) return only->part;

  if (purpose_ == Purpose::proof) label_order(derivation, names.size(), labels);
  derivation.steps.shrink_to_fit();
  const double more = bytes_of(derivation) + 8.0 * static_cast<double>(words_in(count));
  meter_.require(more, purpose_ == Purpose::proof ? "the proof" : "keeping the parts");
  reserved_.resize(reserved_.bytes() + more);
  records_.push_back(
      {names.front(), static_cast<std::uint32_t>(names.size()), count, std::move(derivation)});
  return static_cast<RecordIndex>(records_.size() - 1);
}

Weights weights_step(const TripleState& state, std::span<const std::int64_t> weights) {
  Labelled labelled;
  for (Item item = 0; item < state.problem().item_count(); ++item) {
    if (state.choices(item) > 1)
      labelled.emplace_back(state.problem().labels()[item], weights[item]);
  }
  return in_order_of_label(std::move(labelled));
}

Weights refutation(const TripleState& state, std::span<const std::int64_t> weights) {
  const Weights step = weights_step(state, weights);
  return with_negative_total(
      step, std::accumulate(step.values.begin(), step.values.end(), std::int64_t{0}));
}

Weights refutation(const State& state, std::span<const std::int64_t> weights) {
  Labelled labelled;
  std::int64_t total = 0;
  for (Item item = 0; item < state.problem().item_count(); ++item) {
    total += weights[item] * state.bounds_left(item).least;
    if (state.is_needed(item)) labelled.emplace_back(state.problem().labels()[item], weights[item]);
  }
  return with_negative_total(in_order_of_label(std::move(labelled)), total);
}

}  // namespace setpiece::cover

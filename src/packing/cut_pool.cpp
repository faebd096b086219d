#include "packing/cut_pool.hpp"

#include <utility>

namespace setpiece::packing {
namespace {

// Every node reads the pool, so a full one is emptied. The cuts that still matter are soon found
// again.
constexpr std::size_t pool_members_per_member = 16;
// For a full pool, and for the separation that adds to it.
constexpr double bytes_per_pool_member = 48;
constexpr float nearly_tight = 0.05F;

}  // namespace

CutPool::CutPool(const SetPacking& whole)
    : most_members_(pool_members_per_member * whole.member_count()) {}

void CutPool::add(Cut cut) {
  const auto [known, is_new] = known_.insert(std::move(cut));
  if (!is_new) return;
  for (const Option name : known->options) {
    if (name >= cuts_of_.size()) cuts_of_.resize(name + 1);
    cuts_of_[name].push_back(static_cast<std::uint32_t>(entries_.size()));
  }
  entries_.push_back({known->most});
  members_ += known->options.size();
}

std::span<const std::uint32_t> CutPool::cuts_of(Option name) const {
  return name < cuts_of_.size() ? cuts_of_[name] : std::span<const std::uint32_t>();
}

bool CutPool::separate(const SetPacking& part, std::span<const float> fractions, Meter& meter) {
  // Without cuts the search is slower, but still exact.
  if (bytes_per_pool_member * static_cast<double>(most_members_) > meter.memory()) return false;
  if (members_ > most_members_) {
    members_ = 0;
    known_.clear();
    entries_.clear();
    cuts_of_.clear();
  }
  std::vector<float> own_fractions(part.option_count());
  for (Option option = 0; option < part.option_count(); ++option)
    own_fractions[option] = fractions[part.name_of(option)];
  const std::size_t before = entries_.size();
  for (const auto finder : {violated_clique_cuts, violated_odd_cycle_cuts}) {
    for (Cut cut : finder(part, own_fractions, meter)) {
      for (Option& option : cut.options) option = part.name_of(option);
      add(std::move(cut));
    }
  }
  return entries_.size() > before;
}

Constraints CutPool::constraints_for(const SetPacking& part, std::span<const float> fractions,
                                     Meter& meter) {
  std::vector<std::uint32_t> met;
  for (Option option = 0; option < part.option_count(); ++option) {
    const Option name = part.name_of(option);
    for (const std::uint32_t cut : cuts_of(name)) {
      if (entries_[cut].options++ == 0) met.push_back(cut);
      entries_[cut].load += fractions[name];
    }
    meter.work(8 + 2 * cuts_of(name).size());
  }
  Constraints constraints;
  constraints.most.resize(part.item_count(), 1);
  for (const std::uint32_t cut : met) {
    Entry& entry = entries_[cut];
    const bool can_bind = std::exchange(entry.options, 0) > entry.most;
    const bool is_tight =
        std::exchange(entry.load, 0) + nearly_tight > static_cast<float>(entry.most);
    entry.item = matching::nobody;
    if (!can_bind || (entry.weight <= 0 && !is_tight)) continue;
    entry.item = static_cast<Item>(constraints.most.size());
    constraints.most.push_back(entry.most);
    constraints.cuts.push_back(cut);
  }
  matching::Graph& items = constraints.items;
  items.right_count = static_cast<Item>(constraints.most.size());
  for (Option option = 0; option < part.option_count(); ++option, items.end_list()) {
    for (const Item item : part.items_of(option)) items.neighbours.push_back(item);
    for (const std::uint32_t cut : cuts_of(part.name_of(option))) {
      if (entries_[cut].item != matching::nobody) items.neighbours.push_back(entries_[cut].item);
    }
  }
  return constraints;
}

}  // namespace setpiece::packing

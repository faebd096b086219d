#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "cover/model/problem.hpp"

namespace setpiece::cover {

/// A partial assignment: which options are open, chosen or dead, with unit propagation and a trail
/// for undo. Each item's counters are updated as options die, so a step costs only what it changes.
/// After a failed step the state is fit only for undo. Copyable; the problem must outlive it.
class State {
 public:
  /// With a meter, which must outlive it, even a long propagation can be cut short.
  explicit State(const ExactCover& problem, Meter* meter = nullptr);
  void report_to(Meter* meter) { meter_ = meter; }

  /// Follows what the problem forces by itself. Call it first. Each step fails on a contradiction.
  [[nodiscard]] bool start();
  [[nodiscard]] bool kill(Option option);
  [[nodiscard]] bool choose(Option option);

  /// How many options are chosen or dead.
  [[nodiscard]] std::size_t decided() const { return trail_.size(); }
  void undo_to(std::size_t decided);

  [[nodiscard]] const ExactCover& problem() const { return *problem_; }
  [[nodiscard]] bool is_open(Option option) const { return fate_[option] == Fate::open; }
  [[nodiscard]] bool is_solved() const { return decided() == problem_->option_count(); }

  /// The item's bounds, less the chosen options that hold it. `most` is 0 once it has a colour.
  [[nodiscard]] Bounds bounds_left(Item item) const;
  [[nodiscard]] bool is_needed(Item item) const { return need_[item] > 0; }
  [[nodiscard]] std::uint32_t needed_items() const { return needed_items_; }
  /// For a needed item: how many of its open options could be the first that a solution holds.
  [[nodiscard]] std::uint32_t choices(Item item) const { return spare_[item] + 1; }
  /// For scans. Of each item: its least, less its chosen options; and its choices, less 1.
  [[nodiscard]] const std::int32_t* needs() const { return need_.data(); }
  [[nodiscard]] const std::int32_t* spares() const { return spare_.data(); }
  /// After a step on an open option has failed: the option whose death left an item too few.
  [[nodiscard]] Option last_decided() const { return trail_.back(); }

  /// Adds the names of the chosen options.
  void append_chosen(Solution& solution) const;

 private:
  enum class Fate : std::uint8_t { open, chosen, dead };

  [[nodiscard]] std::uint32_t taken(Item item) const {
    return problem_->bounds_of(item).least - static_cast<std::uint32_t>(need_[item]);
  }
  bool remove(Option option);
  bool take(Option option);
  bool propagate();

  const ExactCover* problem_;
  Meter* meter_;
  std::vector<Fate> fate_;
  std::vector<std::int32_t> need_;
  std::vector<std::int32_t> spare_;  // options that may yet die
  std::uint32_t needed_items_ = 0;
  std::vector<Option> trail_;
  std::vector<Item> queue_;  // items that need all of their open options
};

/// The minimum-remaining-values heuristic: the needed item with the fewest choices, from `first`
/// on, or item_count() if none is needed.
Item tightest_item(const State& state, Item first = 0);

}  // namespace setpiece::cover

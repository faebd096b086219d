#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "cover/model/triple_problem.hpp"

namespace setpiece::cover {

/// The options of a problem that are still live, with propagation and undo.
///
/// To choose an option is just to kill its rivals, so a chosen option stays live. After a
/// successful step an item is either *settled*, with one live option, or *open*, with several.
/// After a failed step the state is fit only for undo.
class TripleState {
 public:
  /// With a meter, which must outlive it, even a long propagation can be cut short.
  explicit TripleState(const TripleProblem& problem, Meter* meter = nullptr);

  /// Follows what the problem forces by itself. Call it first. Each step fails on a contradiction.
  [[nodiscard]] bool start();
  [[nodiscard]] bool kill(Option option);
  /// For a good share of all the options, since it takes time linear in the problem.
  [[nodiscard]] bool kill_all(std::span<const Option> options);
  /// With `most_kills`, propagation may stop early and report success: fit only for undo.
  [[nodiscard]] bool choose(Option option, std::size_t most_kills = SIZE_MAX);

  [[nodiscard]] std::size_t kills() const { return trail_.size(); }
  void undo_to(std::size_t kills);

  [[nodiscard]] const TripleProblem& problem() const { return *problem_; }
  [[nodiscard]] bool is_live(Option option) const { return live_[option] != Life::dead; }
  [[nodiscard]] bool is_open(Option option) const {
    return is_live(option) && choices(problem_->items_of(option)[0]) > 1;
  }
  [[nodiscard]] std::uint32_t choices(Item item) const { return live_of_[item].count; }
  /// The one live option of a settled item.
  [[nodiscard]] Option chosen_for(Item item) const { return live_of_[item].mixed; }
  /// Items that the last step settled.
  [[nodiscard]] const std::vector<Item>& just_settled() const { return queue_; }

  /// Adds the names of the chosen options.
  void append_chosen(Solution& solution) const;

 private:
  enum class Life : std::uint8_t { dead, live };  // not char, which may alias everything
  struct LiveOptions {
    std::uint32_t count = 0;
    Option mixed = 0;  // the exclusive-or of the live options
  };

  bool remove(Option option);
  bool remove_rivals(Option option);
  bool propagate(std::size_t most_kills);

  const TripleProblem* problem_;
  Meter* meter_;
  std::vector<Life> live_;
  std::vector<LiveOptions> live_of_;
  std::vector<Option> trail_;
  std::vector<Item> queue_;
};

}  // namespace setpiece::cover

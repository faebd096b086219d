#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "setpiece/workshop.hpp"
#include "workshop/candidates.hpp"

namespace setpiece::workshop {

/// What a rule has found, and the cells and dominoes that its reason is about.
struct Finding {
  std::vector<int> cells;
  std::vector<int> dominoes;
  std::optional<Slot> placed;
  std::vector<Slot> removed;
};

/// The rules that look at one cell or domino at a time, and can find something new only where it
/// has lost a placement.
enum class LocalRule : std::uint8_t { one_domino, overlap, forced_copy, forced_twins };

/// All that the rules read and write: the pencil marks, the finding in hand, and scratch memory.
class Workspace {
 public:
  Candidates marks;
  Finding finding;
  /// Whether rules stop at their first finding, which then stays in `finding`.
  bool is_stepping = false;
  /// If set, findings go here and are not acted on. It returns true when it has had enough.
  std::function<bool(const Finding&)> collect;
  /// While stepping: what the rule of odd regions has found, and not yet used.
  std::vector<Slot> bridges;
  /// Rules may use these as they like.
  std::array<std::vector<int>, 8> scratch;
  /// For the set rules: where a cell last stood in a set. It is never cleared.
  std::vector<std::size_t> index_in_set;

  /// Clears the finding, for a rule to fill in.
  Finding& begin() {
    finding.cells.clear();
    finding.dominoes.clear();
    finding.placed.reset();
    finding.removed.clear();
    return finding;
  }

  /// Adds a placement and the rivals that it rules out to the finding.
  void propose(Slot slot);

  /// Acts on the finding, unless it is empty. Returns true if the rule must now return.
  bool conclude() {
    if (!finding.placed && finding.removed.empty()) return false;
    if (collect) return collect(finding);
    if (finding.placed) marks.lay(*finding.placed);
    for (const Slot slot : finding.removed) marks.rule_out(slot);
    if (is_stepping) note_changes();
    return is_stepping || marks.is_broken();
  }

  /// Both call `visit` until it returns true. While stepping they go on from where that rule
  /// stopped, and then to what has changed, so all the steps together cost about one pass.
  template <class Visit>
  void for_each_cell(LocalRule rule, Visit visit) {
    resume(rule, marks.cells(), changed_cells_, visit);
  }
  template <class Visit>
  void for_each_domino(LocalRule rule, Visit visit) {
    resume(rule, marks.dominoes(), changed_dominoes_, visit);
  }

 private:
  template <class Visit>
  void resume(LocalRule rule, int count, const std::vector<int>& changed, Visit visit) {
    int& stop = stops_[static_cast<std::size_t>(rule)];
    const int end = count + static_cast<int>(changed.size());
    int next = stop;
    while (next < end && !visit(next < count ? next : changed[next - count])) ++next;
    if (is_stepping) stop = next;
  }

  void note_changes() {
    for (const Slot slot : finding.removed) {
      changed_dominoes_.push_back(marks.domino(slot));
      for (const int cell : marks.cells_of(slot)) {
        if (marks.is_open(cell)) changed_cells_.push_back(cell);
      }
    }
  }

  std::vector<int> changed_cells_;
  std::vector<int> changed_dominoes_;
  std::array<int, 4> stops_ = {};
};

inline void Workspace::propose(Slot slot) {
  finding.placed = slot;
  const int domino = marks.domino(slot);
  for (const Slot rival : marks.slots_of(domino)) {
    if (rival != slot) finding.removed.push_back(rival);
  }
  for (const int cell : marks.cells_of(slot)) {
    for (const Slot rival : marks.slots_at(cell)) {
      if (marks.domino(rival) != domino) finding.removed.push_back(rival);
    }
  }
}

}  // namespace setpiece::workshop

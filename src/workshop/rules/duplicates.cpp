#include <algorithm>

#include "board/domino_set.hpp"
#include "workshop/rules.hpp"

namespace setpiece::workshop {
namespace {

// The one domino that a cell with these placements can still make if `lost` goes, or -1.
int forced_without(const Candidates& marks, const UpToFour<Slot>& slots, Slot lost) {
  int forced = -1;
  for (const Slot slot : slots) {
    if (slot == lost) continue;
    if (forced >= 0 && forced != marks.domino(slot)) return -1;
    forced = marks.domino(slot);
  }
  return forced;
}

// Calls visit(cell, domino, taken) wherever covering `taken` from elsewhere forces that domino on
// its neighbour `cell`, until it returns true.
template <class Visit>
void for_each_implication(Workspace& workspace, LocalRule rule, Visit visit) {
  const Candidates& marks = workspace.marks;
  workspace.for_each_cell(rule, [&](int cell) {
    if (marks.choices(cell) < 2) return false;
    const UpToFour<Slot> slots = marks.slots_at(cell);
    for (const Slot lost : slots) {
      const int domino = forced_without(marks, slots, lost);
      if (domino >= 0 && visit(cell, domino, marks.other_cell(lost, cell))) return true;
    }
    return false;
  });
}

void avoid_copies(Workspace& workspace, Meter& /*meter*/) {
  const Candidates& marks = workspace.marks;
  for_each_implication(workspace, LocalRule::forced_copy, [&](int cell, int domino, int taken) {
    for (const Slot slot : marks.slots_at(taken)) {
      if (marks.domino(slot) != domino || marks.covers(slot, cell)) continue;
      workspace.begin().removed = {slot};
      workspace.finding.cells = {cell};
      workspace.finding.dominoes = {domino};
      if (workspace.conclude()) return true;
    }
    return false;
  });
}

// A second cell that `slot` forces to make the domino, apart from the first; or -1.
int find_twin(const Candidates& marks, Slot slot, int first, int domino) {
  for (const int taken : marks.cells_of(slot)) {
    for (const Slot lost : marks.slots_at(taken)) {
      const int cell = marks.other_cell(lost, taken);
      if (lost == slot || cell == first) continue;
      const int rank = marks.rank(cell);
      if (rank != marks.rank(first) && domino_id(rank, marks.rank(first)) != domino) continue;
      const UpToFour<Slot> slots = marks.slots_at(cell);
      const auto joins_first = [&](Slot other) { return marks.covers(other, first); };
      if (forced_without(marks, slots, lost) == domino &&
          std::ranges::none_of(slots, joins_first)) {
        return cell;
      }
    }
  }
  return -1;
}

void avoid_twins(Workspace& workspace, Meter& /*meter*/) {
  const Candidates& marks = workspace.marks;
  for_each_implication(workspace, LocalRule::forced_twins, [&](int cell, int domino, int taken) {
    for (const Slot slot : marks.slots_at(taken)) {
      const int twin = marks.covers(slot, cell) ? -1 : find_twin(marks, slot, cell, domino);
      if (twin < 0) continue;
      workspace.begin().removed = {slot};
      workspace.finding.cells = {cell, twin};
      workspace.finding.dominoes = {domino};
      if (workspace.conclude()) return true;
    }
    return false;
  });
}

}  // namespace

const Rule forced_copy = {"forced-copy", Grade::basic, avoid_copies,
                          "With {1} on {2}, cell {0} would have to make a second {1}."};

const Rule forced_twins = {
    "forced-twins", Grade::basic, avoid_twins,
    "With a domino on {2}, cells {0} would each have to make their own {1}."};

}  // namespace setpiece::workshop

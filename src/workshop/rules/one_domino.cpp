#include <algorithm>

#include "workshop/rules.hpp"

namespace setpiece::workshop {
namespace {

void reserve_dominoes(Workspace& workspace, Meter& /*meter*/) {
  const Candidates& marks = workspace.marks;
  workspace.for_each_cell(LocalRule::one_domino, [&](int cell) {
    if (marks.choices(cell) < 2) return false;
    const UpToFour<Slot> slots = marks.slots_at(cell);
    const int domino = marks.domino(slots[0]);
    if (!std::ranges::all_of(slots, [&](Slot slot) { return marks.domino(slot) == domino; }))
      return false;
    Finding& finding = workspace.begin();
    finding.cells = {cell};
    finding.dominoes = {domino};
    for (const Slot slot : marks.slots_of(domino)) {
      if (!marks.covers(slot, cell)) finding.removed.push_back(slot);
    }
    return workspace.conclude();
  });
}

}  // namespace

const Rule one_domino = {
    "one-domino", Grade::basic, reserve_dominoes,
    "Whichever way cell {0} is joined it makes {1}, so that domino is not on {2}."};

}  // namespace setpiece::workshop

#include <algorithm>

#include "workshop/rules.hpp"

namespace setpiece::workshop {
namespace {

void clear_overlaps(Workspace& workspace, Meter& /*meter*/) {
  const Candidates& marks = workspace.marks;
  workspace.for_each_domino(LocalRule::overlap, [&](int domino) {
    const std::span<const Slot> places = marks.slots_of(domino);
    // A placement overlaps six others at most, and only those within two rows.
    if (places.size() < 2 || places.size() > 6) return false;
    if (std::abs(marks.cells_of(places[0])[0] - marks.cells_of(places[1])[0]) >
        2 * marks.columns() + 1)
      return false;
    Finding& finding = workspace.begin();
    for (const int cell : marks.cells_of(places.front())) {
      for (const Slot rival : marks.slots_at(cell)) {
        const int beyond = marks.other_cell(rival, cell);
        const auto is_blocked = [&](Slot place) {
          return marks.covers(place, cell) || marks.covers(place, beyond);
        };
        if (marks.domino(rival) != domino && std::ranges::all_of(places, is_blocked)) {
          finding.removed.push_back(rival);
        }
      }
    }
    if (finding.removed.empty()) return false;
    finding.dominoes = {domino};
    for (const Slot place : places) {
      for (const int cell : marks.cells_of(place)) finding.cells.push_back(cell);
    }
    return workspace.conclude();
  });
}

}  // namespace

const Rule overlap = {
    "overlap", Grade::basic, clear_overlaps,
    "The {1} domino lies among {0}, and a domino on {2} would block all of its places."};

}  // namespace setpiece::workshop

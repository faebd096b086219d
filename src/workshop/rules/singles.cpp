#include "workshop/rules.hpp"

namespace setpiece::workshop {
namespace {

void lay_lone_dominoes(Workspace& workspace, Meter& /*meter*/) {
  Candidates& marks = workspace.marks;
  while (!marks.lone_dominoes.empty() && !marks.is_broken()) {
    const int domino = marks.lone_dominoes.back();
    marks.lone_dominoes.pop_back();
    const Slot slot = marks.slots_of(domino).front();
    if (!marks.is_open(dominoes::first_cell(slot))) continue;
    workspace.begin().dominoes = {domino};
    workspace.finding.cells = {marks.cells_of(slot)[0], marks.cells_of(slot)[1]};
    workspace.propose(slot);
    if (workspace.conclude()) return;
  }
}

void lay_lone_cells(Workspace& workspace, Meter& /*meter*/) {
  Candidates& marks = workspace.marks;
  while (!marks.lone_cells.empty() && !marks.is_broken()) {
    const int cell = marks.lone_cells.back();
    marks.lone_cells.pop_back();
    if (!marks.is_open(cell)) continue;
    const Slot slot = marks.slots_at(cell)[0];
    workspace.begin().cells = {cell};
    workspace.finding.dominoes = {marks.domino(slot)};
    workspace.propose(slot);
    if (workspace.conclude()) return;
  }
}

}  // namespace

const Rule last_place = {"last-place", Grade::trivial, lay_lone_dominoes,
                         "The {1} domino has only one place left, so it goes on {3}."};

const Rule last_neighbour = {"last-neighbour", Grade::trivial, lay_lone_cells,
                             "Cell {0} has only one neighbour left to join, so {1} goes on {3}."};

}  // namespace setpiece::workshop

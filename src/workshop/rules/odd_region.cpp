#include <algorithm>
#include <unordered_set>

#include "workshop/rules.hpp"

// A bridge is a placement that alone links two regions. If one side is even, it is odd once the
// bridge takes a cell from it. Bridges come from a depth-first search, as in Tarjan's method.
namespace setpiece::workshop {
namespace {

void find_bridges(Workspace& workspace) {
  const Candidates& marks = workspace.marks;
  std::vector<int>& number = workspace.scratch[0];
  std::vector<int>& lowest = workspace.scratch[1];
  std::vector<int>& tried = workspace.scratch[2];
  std::vector<int>& path = workspace.scratch[3];
  std::vector<int>& visited = workspace.scratch[4];
  number.assign(marks.cells(), 0);  // a cell's place in `visited`, from 1
  lowest.resize(marks.cells());
  tried.assign(marks.cells(), 0);
  visited.clear();
  path.clear();
  for (int root = 0; root < marks.cells(); ++root) {
    if (marks.is_open(root) && number[root] == 0) path.push_back(root);
    while (!path.empty()) {
      const int cell = path.back();
      const int parent = path.size() > 1 ? path[path.size() - 2] : -1;
      if (number[cell] == 0) {
        visited.push_back(cell);
        lowest[cell] = number[cell] = static_cast<int>(visited.size());
      }
      const UpToFour<Slot> slots = marks.slots_at(cell);
      while (path.back() == cell && tried[cell] < std::ssize(slots)) {
        const int next = marks.other_cell(slots[tried[cell]++], cell);
        if (number[next] == 0) {
          path.push_back(next);
        } else if (next != parent) {
          lowest[cell] = std::min(lowest[cell], number[next]);
        }
      }
      if (path.back() != cell) continue;
      path.pop_back();
      if (parent < 0) continue;
      lowest[parent] = std::min(lowest[parent], lowest[cell]);
      const int cut_off = static_cast<int>(visited.size()) - number[cell];
      if (lowest[cell] < number[cell] || cut_off % 2 == 0) continue;
      const bool is_upright = std::abs(cell - parent) == marks.columns();
      workspace.bridges.push_back(dominoes::slot_at(std::min(cell, parent), is_upright));
    }
  }
  std::ranges::reverse(workspace.bridges);  // they are used from the back
}

// The smaller odd region that the bridge would cut off, if there still is one. Both sides grow in
// turn, so the cost is that of the smaller.
std::vector<int> odd_side_of(const Candidates& marks, Slot bridge) {
  const auto [first, second] = marks.cells_of(bridge);
  std::array<std::vector<int>, 2> sides = {{{first}, {second}}};
  std::unordered_set<int> reached = {first, second};
  for (std::size_t next = 0; next <= std::max(sides[0].size(), sides[1].size()); ++next) {
    for (std::vector<int>& side : sides) {
      if (next == side.size() && next % 2 == 0) return {side.begin() + 1, side.end()};
      if (next >= side.size()) continue;
      for (const Slot slot : marks.slots_at(side[next])) {
        const int cell = marks.other_cell(slot, side[next]);
        if (reached.insert(cell).second) side.push_back(cell);
      }
    }
  }
  return {};
}

// Returns true if the rule must now return.
bool use_bridges(Workspace& workspace) {
  while (!workspace.bridges.empty()) {
    const Slot bridge = workspace.bridges.back();
    workspace.bridges.pop_back();
    if (!workspace.marks.is_live(bridge)) continue;
    workspace.begin().removed = {bridge};
    if (workspace.is_stepping) {
      workspace.finding.cells = odd_side_of(workspace.marks, bridge);
      if (workspace.finding.cells.empty()) continue;
    }
    if (workspace.conclude()) return true;
  }
  return false;
}

// A bridge stays one as other placements go, so one search serves many steps.
void avoid_odd_regions(Workspace& workspace, Meter& meter) {
  if (workspace.is_stepping && use_bridges(workspace)) return;
  workspace.bridges.clear();
  find_bridges(workspace);
  if (workspace.is_stepping) meter.work(workspace.marks.cells());
  use_bridges(workspace);
}

}  // namespace

const Rule odd_region = {"odd-region", Grade::basic, avoid_odd_regions,
                         "A domino on {2} would cut off an odd number of cells: {0}."};

}  // namespace setpiece::workshop

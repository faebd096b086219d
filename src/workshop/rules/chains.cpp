#include <algorithm>

#include "workshop/rules.hpp"

// Simple colouring, as in Sudoku. A cell with two choices takes exactly one of them. Such cells
// link placements into a chain, and every second placement of a chain is laid: its placements form
// two sides, of which one is true.
namespace setpiece::workshop {
namespace {

class Chains {
 public:
  static constexpr int none = -1;

  explicit Chains(Workspace& workspace);

  /// Sides 2k and 2k + 1 are those of one chain.
  [[nodiscard]] int side_of(Slot slot) const { return side_[slot]; }
  [[nodiscard]] bool has(int side, int domino) const {
    return std::ranges::any_of(marks_.slots_of(domino),
                               [&](Slot slot) { return side_[slot] == side; });
  }

  /// Starts a finding about a side's chain.
  Finding& describe(int side);
  /// Returns true if the rule must now return.
  bool reject(Finding& finding, int side);

 private:
  [[nodiscard]] std::span<const int> chain_of(int side) const {
    return {members_.data() + start_[side / 2], members_.data() + start_[side / 2 + 1]};
  }

  Workspace& workspace_;
  const Candidates& marks_;
  std::vector<int>& side_;
  std::vector<int>& members_;
  std::vector<int>& start_;
};

Chains::Chains(Workspace& workspace)
    : workspace_(workspace),
      marks_(workspace.marks),
      side_(workspace.scratch[0]),
      members_(workspace.scratch[1]),
      start_(workspace.scratch[2]) {
  side_.assign(2 * static_cast<std::size_t>(marks_.cells()), none);
  members_.clear();
  start_ = {0};
  for (int root = 0; root < marks_.cells(); ++root) {
    if (marks_.choices(root) != 2 || side_[marks_.slots_at(root)[0]] != none) continue;
    members_.push_back(static_cast<int>(marks_.slots_at(root)[0]));
    side_[members_.back()] = 2 * (static_cast<int>(start_.size()) - 1);
    for (std::size_t next = start_.back(); next < members_.size(); ++next) {
      const Slot slot = members_[next];
      for (const int cell : marks_.cells_of(slot)) {
        if (marks_.choices(cell) != 2) continue;
        const Slot other = marks_.slots_at(cell)[0] ^ marks_.slots_at(cell)[1] ^ slot;
        if (side_[other] != none) continue;
        side_[other] = side_[slot] ^ 1;
        members_.push_back(static_cast<int>(other));
      }
    }
    start_.push_back(static_cast<int>(members_.size()));
  }
}

Finding& Chains::describe(int side) {
  Finding& finding = workspace_.begin();
  if (!workspace_.is_stepping) return finding;
  for (const int slot : chain_of(side)) {
    for (const int cell : marks_.cells_of(slot)) {
      if (marks_.choices(cell) == 2) finding.cells.push_back(cell);
    }
  }
  return finding;
}

bool Chains::reject(Finding& finding, int side) {
  for (const int slot : chain_of(side)) {
    if (side_[slot] == side && marks_.is_live(slot)) finding.removed.push_back(slot);
  }
  return workspace_.conclude();
}

// Two placements of the domino whose sides differ by `difference`: 0 the same, 1 opposite.
std::optional<std::array<Slot, 2>> find_pair(const Chains& chains, std::span<const Slot> places,
                                             int difference, Meter& meter) {
  for (std::size_t one = 0; one < places.size(); ++one) {
    const int side = chains.side_of(places[one]);
    if (side == Chains::none) continue;
    meter.work(places.size());
    for (const Slot other : places.subspan(one + 1)) {
      if (chains.side_of(other) == (side ^ difference)) return std::array{places[one], other};
    }
  }
  return std::nullopt;
}

void reject_repeating_sides(Workspace& workspace, Meter& meter) {
  Chains chains(workspace);
  for (int domino = 0; domino < workspace.marks.dominoes(); ++domino) {
    const auto pair = find_pair(chains, workspace.marks.slots_of(domino), 0, meter);
    if (!pair) continue;
    const int side = chains.side_of(pair->front());
    Finding& finding = chains.describe(side);
    finding.dominoes = {domino};
    if (chains.reject(finding, side)) return;
  }
}

void reject_starving_sides(Workspace& workspace, Meter& meter) {
  Chains chains(workspace);
  const Candidates& marks = workspace.marks;
  for (int cell = 0; cell < marks.cells(); ++cell) {
    if (marks.choices(cell) < 2) continue;
    const UpToFour<Slot> choices = marks.slots_at(cell);
    for (const Slot elsewhere : marks.slots_of(marks.domino(choices[0]))) {
      const int side = chains.side_of(elsewhere);
      const auto is_denied = [&](Slot choice) {
        return chains.side_of(choice) != side && chains.has(side, marks.domino(choice));
      };
      meter.work(1);
      if (side == Chains::none || !std::ranges::all_of(choices, is_denied)) continue;
      Finding& finding = workspace.begin();
      finding.cells = {cell};
      for (const Slot choice : choices) finding.dominoes.push_back(marks.domino(choice));
      if (chains.reject(finding, side)) return;
      break;
    }
  }
}

void reserve_for_chains(Workspace& workspace, Meter& meter) {
  Chains chains(workspace);
  for (int domino = 0; domino < workspace.marks.dominoes(); ++domino) {
    const std::span<const Slot> places = workspace.marks.slots_of(domino);
    const auto pair = places.size() > 2 ? find_pair(chains, places, 1, meter) : std::nullopt;
    if (!pair) continue;
    Finding& finding = chains.describe(chains.side_of(pair->front()));
    finding.dominoes = {domino};
    for (const Slot slot : places) {
      if (slot != pair->front() && slot != pair->back()) finding.removed.push_back(slot);
    }
    if (workspace.conclude()) return;
  }
}

}  // namespace

const Rule chain_duplicate = {"chain-duplicate", Grade::extreme, reject_repeating_sides,
                              "Cells {0} have two choices each, so a domino on {2} forces the "
                              "others there, and makes {1} twice."};

const Rule chain_starves = {
    "chain-starves", Grade::extreme, reject_starving_sides,
    "Through cells with two choices, a domino on {2} forces the others there, and they use up {1}: "
    "all that cell {0} can make."};

const Rule chain_either_way = {
    "chain-either-way", Grade::extreme, reserve_for_chains,
    "Cells {0} have two choices each, and make {1} either way, so that domino is not on {2}."};

}  // namespace setpiece::workshop

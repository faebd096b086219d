#include "workshop/stepper.hpp"

#include <algorithm>
#include <utility>

namespace setpiece::workshop {
namespace {

// Up to double-30, a fresh pass for every step takes no time that a person would notice.
constexpr int most_cells_examined_afresh = 1000;

}  // namespace

Stepper::Stepper(const DominoBoard& board) {
  workspace_.is_stepping = true;
  workspace_.marks.reset(board);
}

const Rule* Stepper::step(Meter& meter) {
  const Candidates& marks = workspace_.marks;
  if (marks.is_broken() || marks.is_finished()) return nullptr;
  const bool is_large = marks.cells() > most_cells_examined_afresh;
  for (const Rule* rule : all_rules) {
    // The first rule that examines the whole board.
    if (rule == &odd_region && take_collected()) return collected_rule_;
    if (is_large && rule->level >= Grade::hard ? apply_in_bulk(*rule, meter) : apply(*rule, meter))
      return rule;
  }
  return nullptr;
}

bool Stepper::apply(const Rule& rule, Meter& meter) {
  const int before = workspace_.marks.live() - workspace_.marks.laid();
  rule.apply(workspace_, meter);
  meter.work(rule.level >= Grade::hard ? 2 * workspace_.marks.cells() : 16);
  return workspace_.marks.live() - workspace_.marks.laid() < before;
}

bool Stepper::apply_in_bulk(const Rule& rule, Meter& meter) {
  // Findings may overlap, so their total size is held to that of the board.
  std::int64_t room = workspace_.marks.cells();
  workspace_.collect = [&](const Finding& finding) {
    collected_.push_back(finding);
    room -= std::ssize(finding.cells) + std::ssize(finding.removed);
    return room < 0;
  };
  apply(rule, meter);
  workspace_.collect = nullptr;
  collected_rule_ = &rule;
  return take_collected();
}

// A collected finding stays valid, but its sentence is true only while its cells are uncovered.
bool Stepper::take_collected() {
  const Candidates& marks = workspace_.marks;
  while (!collected_.empty()) {
    Finding& finding = workspace_.finding = std::move(collected_.front());
    collected_.pop_front();
    std::erase_if(finding.removed, [&](Slot slot) { return !marks.is_live(slot); });
    const auto is_open = [&](int cell) { return marks.is_open(cell); };
    if (std::ranges::all_of(finding.cells, is_open) && workspace_.conclude()) return true;
  }
  return false;
}

}  // namespace setpiece::workshop

#include <algorithm>

#include "workshop/rules.hpp"

namespace setpiece {
namespace workshop {

const Rule* deduce(Workspace& workspace, Grade level, Meter& meter) {
  const Candidates& marks = workspace.marks;
  const int before = marks.live() - marks.laid();
  for (const Rule* rule : all_rules) {
    if (rule->level > level || marks.is_broken() || marks.is_finished()) break;
    rule->apply(workspace, meter);
    const int gain = before - (marks.live() - marks.laid());
    meter.work(rule->level == Grade::trivial ? 4 * gain : 2 * marks.cells());
    if (gain > 0) return rule;
  }
  return nullptr;
}

Grade deduce_all(Workspace& workspace, Grade level, Meter& meter) {
  Grade hardest = Grade::trivial;
  while (const Rule* rule = deduce(workspace, level, meter))
    hardest = std::max(hardest, rule->level);
  return hardest;
}

}  // namespace workshop

Grade grade_of(const DominoBoard& board, const Options& options) {
  Meter meter(options);
  const Count layouts = count_layouts_up_to(board, 2, options);
  if (layouts != 1) return layouts == 0 ? Grade::unsolvable : Grade::ambiguous;
  meter.enter("deducing");
  meter.require(80.0 * static_cast<double>(board.ranks().size()), "grading this board");
  workshop::Workspace workspace;
  workspace.marks.reset(board);
  const Grade hardest = deduce_all(workspace, Grade::extreme, meter);
  return workspace.marks.is_finished() ? hardest : Grade::search;
}

}  // namespace setpiece

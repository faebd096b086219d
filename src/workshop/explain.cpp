#include <algorithm>

#include <memory>
#include <utility>

#include "board/domino_set.hpp"
#include "setpiece/errors.hpp"
#include "support/message.hpp"
#include "workshop/in_words.hpp"
#include "workshop/stepper.hpp"

namespace setpiece {
namespace workshop {
namespace {

template <class Value, class Convert>
auto in_order(std::vector<Value> values, Convert convert) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  std::vector<decltype(convert(Value()))> converted(values.size());
  std::ranges::transform(values, converted.begin(), convert);
  return converted;
}

std::pair<int, int> ranks_of(int domino) {
  const int high = order_within(2 * std::int64_t{domino}) + 1;
  return {domino - domino_id(0, high), high};
}

class Explainer {
 public:
  Explainer(const DominoBoard& board, const Layout& laid)
      : board_(std::make_shared<const DominoBoard>(board)), stepper_(*board_) {
    for (const Domino& domino : laid) lay(domino);
  }

  std::optional<Deduction> operator()(Meter& meter) {
    if (const Rule* rule = stepper_.step(meter)) return describe(*rule);
    if (!stepper_.workspace().marks.is_broken() || std::exchange(has_ended_, true))
      return std::nullopt;
    return describe_contradiction();
  }

 private:
  void lay(const Domino& domino);
  [[nodiscard]] std::pair<int, int> pips_of(int domino) const {
    const auto [low, high] = ranks_of(domino);
    return {board_->pip_of(low), board_->pip_of(high)};
  }
  [[nodiscard]] Deduction describe(const Rule& rule) const;
  Deduction describe_contradiction();

  std::shared_ptr<const DominoBoard> board_;
  Stepper stepper_;
  bool has_ended_ = false;
};

void Explainer::lay(const Domino& domino) {
  const auto [first, second] = std::minmax(domino.first, domino.second);
  if (std::ranges::binary_search(board_->rules().given, Domino{first, second})) return;
  if (board_->allows(domino)) {
    Workspace& workspace = stepper_.workspace();
    const Slot slot = slot_of({first, second}, board_->columns());
    if (workspace.marks.is_live(slot) && workspace.marks.is_open(dominoes::first_cell(slot))) {
      workspace.begin();
      workspace.propose(slot);
      workspace.conclude();
      return;
    }
  }
  throw InputError("a domino that is laid does not fit the board, or clashes with another");
}

Deduction Explainer::describe(const Rule& rule) const {
  const Finding& finding = stepper_.workspace().finding;
  const int columns = board_->columns();
  const auto place_of = [&](Slot slot) { return dominoes::domino_in(slot, columns); };
  Deduction step;
  step.rule = rule.name;
  step.level = rule.level;
  step.cells = in_order(finding.cells, [&](int cell) {
    return Cell{cell / columns, cell % columns};
  });
  step.pips = in_order(finding.dominoes, [&](int domino) { return pips_of(domino); });
  if (finding.placed) step.placed = place_of(*finding.placed);
  step.removed = in_order(finding.removed, place_of);
  step.reason = message(rule.reason, in_words(step.cells, " and "), in_words(step.pips, " and "),
                        in_words(step.removed, " or "), step.placed ? name_of(*step.placed) : "",
                        step.cells.empty() ? 0 : board_->at(step.cells.front()));
  return step;
}

Deduction Explainer::describe_contradiction() {
  const Candidates& marks = stepper_.workspace().marks;
  Rule rule = {"contradiction", Grade::unsolvable, nullptr,
               "Cell {0} has no neighbour left to join, so there is no layout."};
  Finding& finding = stepper_.workspace().begin();
  for (int cell = 0; cell < marks.cells() && finding.cells.empty(); ++cell) {
    if (marks.rank(cell) != DominoBoard::hole && marks.choices(cell) == 0) finding.cells = {cell};
  }
  for (int domino = 0; finding.cells.empty() && finding.dominoes.empty(); ++domino) {
    const auto [low, high] = ranks_of(domino);
    if (marks.slots_of(domino).empty() && board_->copies_of(low, high) > 0)
      finding.dominoes = {domino};
    rule.reason = "The {1} domino has no place left, so there is no layout.";
  }
  return describe(rule);
}

}  // namespace
}  // namespace workshop

Cursor<Deduction> explain(const DominoBoard& board, const Layout& laid, const Options& options) {
  return metered_cursor<Deduction>(options, workshop::Explainer(board, laid));
}

}  // namespace setpiece

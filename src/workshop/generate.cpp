#include <algorithm>
#include <utility>

#include "board/domino_rules.hpp"
#include "setpiece/errors.hpp"
#include "setpiece/names.hpp"
#include "support/message.hpp"
#include "workshop/draft_puzzle.hpp"
#include "workshop/rules.hpp"

// Local search over layouts, with Metropolis acceptance and restarts. A draft's cost is the number
// of wrong placements that the rules of the wanted level cannot rule out. Moves start from *target*
// cells: those that the rules leave open, or, where the start is too easy, those that they cover.
// A *flaw* is a turnable pair, or in a hard puzzle a single. Only integers decide, so every
// platform agrees.
namespace setpiece {
namespace workshop {
namespace {

// Flaws are cheap to count, so they get many tries before the first grading, and a few at each
// move.
constexpr std::size_t repair_tries_per_cell = 200;
constexpr int tries_per_proposal = 32;
// With more target cells than this the easy rules have stalled early, and one move at a time is too
// slow.
constexpr std::size_t stalled_target_cells = 100;
constexpr std::size_t target_cells_per_opening_move = 16;
// A move that raises the cost by d is accepted with this chance to the power d.
constexpr int uphill_percent = 55;
// The search restarts after about this many tries with no new best, and two more for each cell.
constexpr std::int64_t least_patience = 100;
// Effort is in cells graded. The bound ends a hopeless recipe in seconds, and a draft costs as
// much to lay as some gradings.
constexpr std::int64_t most_gradings = 50'000;
constexpr std::int64_t most_effort = 100'000'000;
constexpr std::int64_t gradings_per_draft = 100;

class Generator {
 public:
  Generator(const CheckedRecipe& checked, Grade grade, Random& random, Meter& meter)
      : checked_(checked),
        grade_(grade),
        random_(random),
        meter_(meter),
        draft_(checked, random, meter) {}

  /// Returns the ranks of a puzzle, or nothing after that many tries in a row with no new best.
  std::optional<std::vector<int>> run(std::int64_t patience, std::int64_t& effort);

 private:
  [[nodiscard]] bool must_hide_start() const { return grade_ >= Grade::hard; }
  [[nodiscard]] int flaws() const {
    return draft_.turnable_pairs() + (must_hide_start() ? draft_.singles() : 0);
  }
  int any_cell() { return draft_.pip_cells()[random_.below(draft_.pip_cells().size())]; }
  int target_cell() {
    return targets_.empty() ? any_cell() : targets_[random_.below(targets_.size())];
  }
  void remove_flaws();
  void propose();
  void add_singles(int moves);
  int cost(int bound);
  void note_target_cells();

  const CheckedRecipe& checked_;
  Grade grade_;
  Random& random_;
  Meter& meter_;
  DraftPuzzle draft_;
  Workspace workspace_;
  std::vector<int> targets_;
  bool starts_too_easily_ = false;
};

void Generator::remove_flaws() {
  for (std::size_t tries = repair_tries_per_cell * draft_.pip_cells().size();
       flaws() > 0 && tries > 0; --tries) {
    const int before = flaws();
    draft_.move(any_cell(), random_);
    flaws() <= before ? draft_.keep() : draft_.undo_to(0);
    meter_.work(64);
  }
}

// One move that adds no flaw, if a few tries find one.
void Generator::propose() {
  const int before = flaws();
  const std::size_t changes = draft_.changes();
  for (int tries = 0; tries < tries_per_proposal; ++tries) {
    draft_.move(target_cell(), random_);
    if (flaws() <= before) return;
    draft_.undo_to(changes);
  }
}

// On a large board the easy rules stall unless there are enough singles, so these moves add some.
void Generator::add_singles(int moves) {
  for (; moves > 0; --moves) {
    const std::pair before(flaws(), draft_.singles());
    const std::size_t changes = draft_.changes();
    draft_.move(target_cell(), random_);
    if (flaws() > before.first || draft_.singles() <= before.second) draft_.undo_to(changes);
    meter_.work(64);
  }
}

// 0 for a puzzle that meets the recipe. It may stop early at anything above `bound`.
int Generator::cost(int bound) {
  Candidates& marks = workspace_.marks;
  marks.reset(draft_.ranks(), checked_.shape.columns(), checked_.order(), checked_.restrictions);
  meter_.add_nodes(1);
  const int all_rivals = marks.rivals();
  starts_too_easily_ = false;
  if (must_hide_start()) {
    // A draft that the basic rules can start costs more than any that they cannot.
    while (marks.laid() <= draft_.fixed_dominoes() || bound > all_rivals) {
      if (deduce(workspace_, Grade::basic, meter_) == nullptr) break;
    }
    starts_too_easily_ = marks.laid() > draft_.fixed_dominoes();
    if (starts_too_easily_) return all_rivals + marks.laid();
  }
  const Grade hardest = deduce_all(workspace_, grade_, meter_);
  const int rivals = marks.rivals();
  return rivals > 0 ? rivals + 1 : hardest == grade_ ? 0 : 1;
}

void Generator::note_target_cells() {
  targets_.clear();
  for (const int cell : draft_.pip_cells()) {
    if (workspace_.marks.is_open(cell) != starts_too_easily_) targets_.push_back(cell);
  }
}

std::optional<std::vector<int>> Generator::run(std::int64_t patience, std::int64_t& effort) {
  remove_flaws();
  int current = cost(INT32_MAX);
  int best = current;
  note_target_cells();

  for (std::int64_t idle = 0; current > 0; ++idle) {
    effort -= std::ssize(draft_.ranks());
    if (idle > patience || effort < 0) return std::nullopt;
    const bool is_stalled = !must_hide_start() && targets_.size() > stalled_target_cells;
    is_stalled ? add_singles(static_cast<int>(targets_.size() / target_cells_per_opening_move))
               : propose();
    int bound = current;  // the highest cost that this step accepts
    while (random_.chance(uphill_percent)) ++bound;
    const int next = cost(bound);
    if (next > bound && !is_stalled) {
      draft_.undo_to(0);
      continue;
    }
    draft_.keep();
    note_target_cells();
    current = next;
    if (current < best) best = current, idle = 0;
  }
  return std::vector(draft_.ranks().begin(), draft_.ranks().end());
}

}  // namespace
}  // namespace workshop

DominoBoard generate(const Recipe& recipe, std::uint64_t index, const Options& options) {
  const workshop::CheckedRecipe checked = workshop::checked_recipe(recipe);
  const PieceBoard& shape = checked.shape;
  const std::int64_t cells = checked.cells;
  Meter meter(options);
  meter.require(150.0 * shape.rows() * shape.columns(), "a puzzle of that size");
  Random random(recipe.seed, index);
  // A time limit stands in for the bound, so that users can ask for a longer search.
  std::int64_t effort =
      options.limits.time
          ? INT64_MAX
          : std::min<std::int64_t>(workshop::most_gradings * cells, workshop::most_effort);
  while (effort > 0) {
    workshop::Generator generator(checked, recipe.grade, random, meter);
    meter.enter("generating");
    effort -= workshop::gradings_per_draft * cells;
    std::optional<std::vector<int>> pips =
        generator.run(workshop::least_patience + 2 * cells, effort);
    if (!pips) continue;
    for (int& pip : *pips) pip = pip == DominoBoard::hole ? pip : checked.pips[pip];
    DominoBoard board(shape.rows(), shape.columns(), std::move(*pips), recipe.rules);
    // The rules have proved it unique. The exact solver, which shares nothing with them, must
    // agree.
    if (count_layouts_up_to(
            board, 2, {.limits = {.memory = options.limits.memory}, .poll = options.poll}) == 1)
      return board;
  }
  throw LimitReached(
      Limit::time,
      message("found no {} puzzle for {}, of that shape{}, in a bounded search; there may be "
              "none, and a time limit would replace the bound",
              name_of(recipe.grade), describe_set(recipe.order, recipe.rules),
              checked.restrictions.has_clues() ? " and with those clues" : ""));
}

}  // namespace setpiece

#include <algorithm>
#include <utility>

#include "board/domino_rules.hpp"
#include "setpiece/errors.hpp"
#include "setpiece/names.hpp"
#include "support/message.hpp"
#include "workshop/draft_puzzle.hpp"
#include "workshop/rules.hpp"

// Local search over layouts. A draft's cost is how far the rules of the wanted level get stuck, and
// moves are aimed at the cells where they do. Only integers decide, so every platform agrees.
namespace setpiece {
namespace workshop {
namespace {

// Flaws are cheap to count, so they get many tries before the first grading, and a few at each
// move.
constexpr std::size_t unflawing_tries_per_cell = 200;
constexpr int tries_per_proposal = 32;
// With more sore cells than this the easy rules have died out, and one move at a time is too slow.
constexpr std::size_t stalled_sore_cells = 100;
constexpr std::size_t sore_cells_per_opening_move = 16;
// The chance that a step back may be one longer, which lets the search leave a local minimum.
constexpr int longer_step_back_percent = 55;
// A fresh draft pays after about this many tries with no new best, and two more for each cell.
constexpr std::int64_t least_patience = 100;
// Effort is in cells graded. The bound ends a hopeless recipe in seconds, and a draft costs as
// much to lay as some gradings.
constexpr std::int64_t most_gradings = 50'000;
constexpr std::int64_t most_effort = 100'000'000;
constexpr std::int64_t gradings_per_draft = 100;

class Generator {
 public:
  Generator(const Blueprint& blueprint, Grade grade, Random& random, Meter& meter)
      : blueprint_(blueprint),
        grade_(grade),
        random_(random),
        meter_(meter),
        draft_(blueprint, random, meter) {}

  /// Returns the ranks of a puzzle, or nothing after that many tries in a row with no new best.
  std::optional<std::vector<int>> run(std::int64_t patience, std::int64_t& effort);

 private:
  [[nodiscard]] bool must_hide_start() const { return grade_ >= Grade::hard; }
  [[nodiscard]] int flaws() const {
    return draft_.turnable_pairs() + (must_hide_start() ? draft_.giveaways() : 0);
  }
  int any_cell() { return draft_.pip_cells()[random_.below(draft_.pip_cells().size())]; }
  int sore_cell() { return sore_.empty() ? any_cell() : sore_[random_.below(sore_.size())]; }
  void remove_flaws();
  void propose();
  void open_up(int moves);
  int cost(int bound);
  void note_sore_cells();

  const Blueprint& blueprint_;
  Grade grade_;
  Random& random_;
  Meter& meter_;
  DraftPuzzle draft_;
  Desk desk_;
  std::vector<int> sore_;
  bool starts_too_easily_ = false;
};

void Generator::remove_flaws() {
  for (std::size_t tries = unflawing_tries_per_cell * draft_.pip_cells().size();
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
    draft_.move(sore_cell(), random_);
    if (flaws() <= before) return;
    draft_.undo_to(changes);
  }
}

// On a large board the easy rules die out unless enough dominoes give themselves away.
void Generator::open_up(int moves) {
  for (; moves > 0; --moves) {
    const std::pair before(flaws(), draft_.giveaways());
    const std::size_t changes = draft_.changes();
    draft_.move(sore_cell(), random_);
    if (flaws() > before.first || draft_.giveaways() <= before.second) draft_.undo_to(changes);
    meter_.work(64);
  }
}

// 0 for a puzzle that meets the recipe. It may stop early at anything above `bound`.
int Generator::cost(int bound) {
  Candidates& marks = desk_.marks;
  marks.reset(draft_.ranks(), blueprint_.shape.columns(), blueprint_.order(),
              blueprint_.restrictions);
  meter_.add_nodes(1);
  const int all_rivals = marks.rivals();
  starts_too_easily_ = false;
  if (must_hide_start()) {
    // An easy start is worse than anything that the right rules leave.
    while (marks.laid() <= draft_.fixed_dominoes() || bound > all_rivals) {
      if (deduce(desk_, Grade::basic, meter_) == nullptr) break;
    }
    starts_too_easily_ = marks.laid() > draft_.fixed_dominoes();
    if (starts_too_easily_) return all_rivals + marks.laid();
  }
  const Grade hardest = deduce_all(desk_, grade_, meter_);
  const int rivals = marks.rivals();
  return rivals > 0 ? rivals + 1 : hardest == grade_ ? 0 : 1;
}

void Generator::note_sore_cells() {
  sore_.clear();
  for (const int cell : draft_.pip_cells()) {
    if (desk_.marks.is_open(cell) != starts_too_easily_) sore_.push_back(cell);
  }
}

std::optional<std::vector<int>> Generator::run(std::int64_t patience, std::int64_t& effort) {
  remove_flaws();
  int current = cost(INT32_MAX);
  int best = current;
  note_sore_cells();

  for (std::int64_t idle = 0; current > 0; ++idle) {
    effort -= std::ssize(draft_.ranks());
    if (idle > patience || effort < 0) return std::nullopt;
    const bool is_stalled = !must_hide_start() && sore_.size() > stalled_sore_cells;
    is_stalled ? open_up(static_cast<int>(sore_.size() / sore_cells_per_opening_move)) : propose();
    int bound = current;  // a step back is allowed, less often the longer it is
    while (random_.chance(longer_step_back_percent)) ++bound;
    const int next = cost(bound);
    if (next > bound && !is_stalled) {
      draft_.undo_to(0);
      continue;
    }
    draft_.keep();
    note_sore_cells();
    current = next;
    if (current < best) best = current, idle = 0;
  }
  return std::vector(draft_.ranks().begin(), draft_.ranks().end());
}

}  // namespace
}  // namespace workshop

DominoBoard generate(const Recipe& recipe, std::uint64_t index, const Options& options) {
  const workshop::Blueprint blueprint = workshop::blueprint_for(recipe);
  const PieceBoard& shape = blueprint.shape;
  const std::int64_t cells = blueprint.cells;
  Meter meter(options);
  meter.require(150.0 * shape.rows() * shape.columns(), "a puzzle of that size");
  Random random(recipe.seed, index);
  // A time limit stands in for the bound, so that users can ask for a longer search.
  std::int64_t effort =
      options.limits.time
          ? INT64_MAX
          : std::min<std::int64_t>(workshop::most_gradings * cells, workshop::most_effort);
  while (effort > 0) {
    workshop::Generator generator(blueprint, recipe.grade, random, meter);
    meter.enter("generating");
    effort -= workshop::gradings_per_draft * cells;
    std::optional<std::vector<int>> pips =
        generator.run(workshop::least_patience + 2 * cells, effort);
    if (!pips) continue;
    for (int& pip : *pips) pip = pip == DominoBoard::hole ? pip : blueprint.pips[pip];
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
              blueprint.restrictions.has_clues() ? " and with those clues" : ""));
}

}  // namespace setpiece

#include <algorithm>
#include <utility>

#include "board/domino_set.hpp"
#include "workshop/rules.hpp"

// Hall sets, as in the all-different constraint. The open cells of one pip are matched to that
// pip's dominoes: two cells to the double, and one to each other. A Hall set is some cells that can
// make only as many dominoes as they need, which no other cell may then take. Such sets are closed
// under the alternating paths of any one matching, so no subsets are tried. A domino is known by
// its other pip.
namespace setpiece::workshop {
namespace {

class PipMatching {
 public:
  PipMatching(Workspace& workspace, int rank, Meter& meter)
      : workspace_(workspace),
        marks_(workspace.marks),
        meter_(meter),
        rank_(rank),
        holder_(workspace.scratch[0]),
        seen_(workspace.scratch[1]),
        came_from_(workspace.scratch[2]),
        set_(workspace.scratch[3]),
        partners_(workspace.scratch[4]),
        is_useless_(workspace.scratch[5]),
        lies_in_(workspace.scratch[6]),
        grows_to_(workspace.scratch[7]) {
    workspace.index_in_set.resize(marks_.cells());
    seen_.assign(marks_.order() + 1, 0);
  }

  /// Tries to match cells to dominoes, with the double there. If that fails, the set holds cells
  /// that have too few without it.
  bool match(std::optional<Slot> double_slot);
  bool match_any();

  /// Each returns true if the rule must now return.
  bool use_hall_sets(bool with_whole_double);
  bool reject_double(Slot slot);

 private:
  enum class Closure : std::uint8_t { useless, known, fresh };

  [[nodiscard]] int partner(Slot slot, int cell) const {
    return marks_.rank(marks_.other_cell(slot, cell));
  }
  [[nodiscard]] bool in_set(int cell) const {
    const std::size_t index = workspace_.index_in_set[cell];
    return index < set_.size() && set_[index] == cell;
  }
  void add_to_set(int cell);
  void start_set(int cell);
  bool see(int partner);
  bool find_domino_for(int cell);
  Closure close_set(int partner, int keeper, bool with_whole_double);
  bool use_set(bool with_whole_double);
  Finding& describe_set();

  Workspace& workspace_;
  const Candidates& marks_;
  Meter& meter_;
  int rank_;
  std::vector<int>& holder_;  // the cell that has each domino
  std::vector<int>& seen_;
  std::vector<int>& came_from_;
  std::vector<int>& set_;
  std::vector<int>& partners_;    // the dominoes that the set can make
  std::vector<int>& is_useless_;  // dominoes whose holders are in no useful set
  // A closed set is known by its search. For each domino, the last one that had it, and the one
  // that grows from it. Most dominoes of a large board grow to the same set, and these two see it
  // early.
  std::vector<int>& lies_in_;
  std::vector<int>& grows_to_;
  std::array<int, 2> double_cells_ = {-1, -1};
  std::size_t open_cells_ = 0;
  int search_ = 0;
};

void PipMatching::start_set(int cell) {
  set_ = {cell};
  partners_.clear();
  ++search_;
}

void PipMatching::add_to_set(int cell) {
  workspace_.index_in_set[cell] = set_.size();
  set_.push_back(cell);
}

bool PipMatching::see(int partner) {
  if (std::exchange(seen_[partner], search_) == search_) return false;
  partners_.push_back(partner);
  meter_.work(4);
  return true;
}

// A breadth-first search for an augmenting path. set_[k + 1] holds partners_[k].
bool PipMatching::find_domino_for(int cell) {
  start_set(cell);
  came_from_.clear();
  for (std::size_t next = 0; next < set_.size(); ++next) {
    for (const Slot slot : marks_.slots_at(set_[next])) {
      const int wanted = partner(slot, set_[next]);
      if (wanted == rank_ || !see(wanted)) continue;
      came_from_.push_back(static_cast<int>(next));
      if (holder_[wanted] >= 0) {
        set_.push_back(holder_[wanted]);
        continue;
      }
      for (int at = static_cast<int>(partners_.size()) - 1; at >= 0; at = came_from_[at] - 1) {
        holder_[partners_[at]] = set_[came_from_[at]];
      }
      return true;
    }
  }
  return false;
}

bool PipMatching::match(std::optional<Slot> double_slot) {
  holder_.assign(marks_.order() + 1, -1);
  double_cells_ = double_slot ? marks_.cells_of(*double_slot) : std::array{-1, -1};
  open_cells_ = 0;
  for (const int cell : marks_.cells_with(rank_)) {
    if (!marks_.is_open(cell)) continue;
    ++open_cells_;
    if (cell != double_cells_[0] && cell != double_cells_[1] && !find_domino_for(cell))
      return false;
  }
  return true;
}

bool PipMatching::match_any() {
  const std::span<const Slot> places = marks_.slots_of(domino_id(rank_, rank_));
  if (places.empty()) return match(std::nullopt);  // the set lacks this double
  return std::ranges::any_of(places, [&](Slot slot) { return match(slot); });
}

// Grows the set from one domino until it holds the holder of every domino that it can make.
// The double is held by one of its cells, `keeper`, or by both.
PipMatching::Closure PipMatching::close_set(int partner_rank, int keeper, bool with_whole_double) {
  set_.clear();
  partners_.clear();
  ++search_;
  const auto include = [&](int wanted) {
    if (!see(wanted)) return true;
    const int holder = wanted == rank_ ? double_cells_[keeper] : holder_[wanted];
    if (is_useless_[wanted] != 0 || holder < 0) return false;
    add_to_set(holder);
    if (wanted == rank_ && with_whole_double) add_to_set(double_cells_[1 - keeper]);
    return true;
  };
  if (!include(partner_rank)) return Closure::useless;
  for (std::size_t next = 0; next < set_.size();) {  // it grows meanwhile
    const int cell = set_[next++];
    for (const Slot slot : marks_.slots_at(cell)) {
      const int wanted = partner(slot, cell);
      if (grows_to_[wanted] == lies_in_[partner_rank]) {  // each set holds the other
        grows_to_[partner_rank] = grows_to_[wanted];
        return Closure::known;
      }
      const bool holds_a_double = wanted == rank_ && in_set(marks_.other_cell(slot, cell));
      if ((holds_a_double && !with_whole_double) || !include(wanted)) return Closure::useless;
    }
  }
  return set_.size() < open_cells_ ? Closure::fresh : Closure::useless;
}

Finding& PipMatching::describe_set() {
  Finding& finding = workspace_.begin();
  finding.cells = set_;
  for (const int wanted : partners_) finding.dominoes.push_back(domino_id(rank_, wanted));
  return finding;
}

bool PipMatching::use_set(bool with_whole_double) {
  if (with_whole_double && seen_[rank_] != search_) return false;  // pip_set finds this one
  Finding& finding = describe_set();
  for (const int domino : finding.dominoes) {
    const int needed = with_whole_double && domino == domino_id(rank_, rank_) ? 2 : 1;
    for (const Slot slot : marks_.slots_of(domino)) {
      const auto [first, second] = marks_.cells_of(slot);
      if (int{in_set(first)} + int{in_set(second)} < needed) finding.removed.push_back(slot);
    }
  }
  meter_.work(8 * set_.size());
  return workspace_.conclude();
}

bool PipMatching::use_hall_sets(bool with_whole_double) {
  const bool lacks_double = double_cells_[0] < 0 || !marks_.is_open(double_cells_[0]);
  if (with_whole_double && lacks_double) return false;
  for (int keeper = 0; keeper < (with_whole_double || lacks_double ? 1 : 2); ++keeper) {
    is_useless_.assign(marks_.order() + 1, 0);
    lies_in_.assign(marks_.order() + 1, -1);
    grows_to_.assign(marks_.order() + 1, 0);
    for (int wanted = 0; wanted <= marks_.order(); ++wanted) {
      if (wanted == rank_ ? lacks_double : holder_[wanted] < 0) continue;
      const Closure closure = close_set(wanted, keeper, with_whole_double);
      if (closure == Closure::useless) is_useless_[wanted] = 1;
      if (closure != Closure::fresh) continue;
      for (const int member : partners_) lies_in_[member] = search_;
      grows_to_[wanted] = search_;
      const int live = marks_.live();
      if (use_set(with_whole_double)) return true;
      if (marks_.live() < live) std::ranges::fill(lies_in_, -1);  // sets may have shrunk
    }
  }
  return false;
}

bool PipMatching::reject_double(Slot slot) {
  describe_set().removed = {slot};
  return workspace_.conclude();
}

// Runs `examine` on each pip that has changed since it last did.
template <class Examine>
void for_each_changed_pip(Workspace& workspace, std::uint32_t rule_bit, Meter& meter,
                          Examine examine) {
  for (int rank = 0; rank <= workspace.marks.order(); ++rank) {
    std::uint32_t& exhausted = workspace.marks.exhausted_rules[rank];
    if ((exhausted & rule_bit) != 0) continue;
    exhausted |= rule_bit;
    if (PipMatching matching(workspace, rank, meter); examine(matching, rank)) return;
  }
}

template <bool WithWholeDouble>
void reserve_sets(Workspace& workspace, Meter& meter) {
  for_each_changed_pip(workspace, WithWholeDouble ? 2 : 1, meter,
                       [](PipMatching& matching, int /*rank*/) {
                         return matching.match_any() && matching.use_hall_sets(WithWholeDouble);
                       });
}

void place_doubles_where_needed(Workspace& workspace, Meter& meter) {
  for_each_changed_pip(workspace, 4, meter, [&](PipMatching& matching, int rank) {
    const std::span<const Slot> places = workspace.marks.slots_of(domino_id(rank, rank));
    // From the last, since ruling one out moves only the last.
    for (std::size_t index = places.size(); places.size() > 1 && index-- > 0;) {
      if (!matching.match(places[index]) && matching.reject_double(places[index])) return true;
    }
    return false;
  });
}

}  // namespace

const Rule pip_set = {
    "set", Grade::hard, reserve_sets<false>,
    "Cells {0} share the pip {4} and can make only {1}, one each, so none of those is on {2}."};

const Rule pip_set_with_double = {
    "set-with-double", Grade::extreme, reserve_sets<true>,
    "Cells {0} share the pip {4} and can make only {1}, with two of them "
    "on the double, so none of those is on {2}."};

const Rule double_needed = {
    "double-needed", Grade::extreme, place_doubles_where_needed,
    "With the double on {2}, cells {0}, which share the pip {4}, would be left "
    "with too few dominoes: {1}."};

}  // namespace setpiece::workshop

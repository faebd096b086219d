// A candidate is *usable* if some best placement has it. Moving a line's piece to a candidate
// displaces the pieces that it then attacks, and each of those must move along its own line in
// turn.
#include "verify/forced_cells.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "verify/covered_board.hpp"

namespace setpiece::verify {
namespace {

using Index = CoveredBoard::Index;
constexpr Index no_line = CoveredBoard::no_line;
using Graph = std::vector<std::vector<Index>>;

// Kosaraju's algorithm: a number for each node's strongly connected component.
std::vector<Index> components_of(const Graph& graph, Meter& meter) {
  Graph reversed(graph.size());
  std::vector<Index> finished;
  std::vector<bool> is_seen(graph.size());
  for (Index root = 0; root < graph.size(); ++root) {
    if (is_seen[root]) continue;
    is_seen[root] = true;
    for (std::vector<std::pair<Index, std::size_t>> path = {{root, 0}}; !path.empty();) {
      meter.work(4);
      const Index node = path.back().first;
      if (path.back().second == graph[node].size()) {
        finished.push_back(node);
        path.pop_back();
        continue;
      }
      const Index next = graph[node][path.back().second++];
      reversed[next].push_back(node);
      if (!is_seen[next]) path.emplace_back(next, 0);
      is_seen[next] = true;
    }
  }
  std::vector<Index> component(graph.size(), no_line);
  std::ranges::reverse(finished);
  for (const Index root : finished) {
    for (std::vector<Index> waiting = {root}; !waiting.empty();) {
      const Index node = waiting.back();
      waiting.pop_back();
      if (component[node] != no_line) continue;
      component[node] = root;
      meter.work(4 + reversed[node].size());
      waiting.insert(waiting.end(), reversed[node].begin(), reversed[node].end());
    }
  }
  return component;
}

// For bishops and rooks, a move displaces one piece at most, so moves form a chain: an alternating
// path. It must end with a move that displaces nobody, or come back round to the first line. A node
// for "nobody", which leads to every line, makes both a cycle (Dulmage and Mendelsohn).
std::vector<bool> usable_by_cycles(const CoveredBoard& board, Meter& meter) {
  const Index nobody = board.line_count();
  std::vector<Index> displaced(board.cell_count(), nobody);
  Graph graph(nobody + 1);
  for (Index line = 0; line < board.line_count(); ++line) {
    displaced[board.piece_on(line)] = line;
    board.for_each_attacked(board.piece_on(line), [&](Index cell) { displaced[cell] = line; });
    graph[nobody].push_back(line);
  }
  for (Index line = 0; line < board.line_count(); ++line)
    board.for_each_candidate(line, [&](Index cell) { graph[line].push_back(displaced[cell]); });
  const std::vector<Index> component = components_of(graph, meter);
  std::vector<bool> is_usable(board.cell_count());
  for (Index line = 0; line < board.line_count(); ++line) {
    board.for_each_candidate(
        line, [&](Index cell) { is_usable[cell] = component[displaced[cell]] == component[line]; });
  }
  return is_usable;
}

// A knight's line has one other cell at most, of the other colour. So all the moves that one move
// forces end on one colour, and never attack each other. A move fails only if it displaces a knight
// that cannot move.
std::vector<bool> usable_by_propagation(const CoveredBoard& board) {
  std::vector<bool> is_usable(board.cell_count());
  std::vector<Index> stuck;
  for (Index line = 0; line < board.line_count(); ++line) {
    int candidates = 0;
    board.for_each_candidate(line, [&](Index cell) {
      is_usable[cell] = true;
      ++candidates;
    });
    if (candidates == 1) stuck.push_back(line);
  }
  while (!stuck.empty()) {
    const Index piece = board.piece_on(stuck.back());
    stuck.pop_back();
    board.for_each_attacked(piece, [&](Index cell) {
      if (is_usable[cell]) stuck.push_back(board.line_of(cell));
      is_usable[cell] = false;
    });
  }
  return is_usable;
}

// For any piece: backtracking, which moves only the displaced pieces, the one with the fewest safe
// cells first. When none is displaced, those that moved and those that stayed are a best placement.
class RepairSearch {
 public:
  explicit RepairSearch(const CoveredBoard& board)
      : board_(board),
        is_usable_(board.cell_count()),
        attacks_(board.cell_count()),
        safe_cells_(board.line_count()),
        has_moved_(board.line_count()) {
    for (Index line = 0; line < board.line_count(); ++line) {
      is_usable_[board.piece_on(line)] = true;
      board.for_each_candidate(line, [&](Index /*cell*/) { ++safe_cells_[line]; });
    }
  }

  // Easy cells go first, since each that is found unusable narrows the search for the others.
  std::vector<bool> usable(Meter& meter) && {
    std::vector<Index> unsettled;
    for (Index line = 0; line < board_.line_count(); ++line)
      board_.for_each_candidate(line, [&](Index cell) { unsettled.push_back(cell); });
    for (std::uint64_t budget = 16; !unsettled.empty(); budget *= 4) {
      std::erase_if(unsettled,
                    [&](Index cell) { return is_usable_[cell] || settle(cell, budget, meter); });
    }
    return std::move(is_usable_);
  }

 private:
  struct Move {
    Index cell;
    std::vector<Index> untried;  // other cells of its line
    std::size_t displaced_before;
  };

  // False if it takes more moves than the budget.
  bool settle(Index cell, std::uint64_t budget, Meter& meter) {
    for (std::vector<Index> choices = {cell}; budget > 0; --budget) {
      while (choices.empty() && !moves_.empty()) choices = take_back();
      if (choices.empty()) {
        add_attack(cell);  // for good, so that no later search tries it
        return true;
      }
      move_to_one_of(std::move(choices));
      meter.work(8 + displaced_.size());
      const Index line = most_constrained_line();
      if (line == no_line) break;
      choices = safe_cells_of(line);
    }
    const bool has_placement = budget > 0;
    while (!moves_.empty()) {
      if (has_placement) is_usable_[moves_.back().cell] = true;
      take_back();
    }
    return has_placement;
  }

  [[nodiscard]] Index most_constrained_line() const {
    Index best = no_line;
    for (const Index line : displaced_) {
      if (!has_moved_[line] && (best == no_line || safe_cells_[line] < safe_cells_[best]))
        best = line;
    }
    return best;
  }

  [[nodiscard]] std::vector<Index> safe_cells_of(Index line) const {
    std::vector<Index> cells;
    board_.for_each_candidate(line, [&](Index cell) {
      if (attacks_[cell] == 0) cells.push_back(cell);
    });
    return cells;
  }

  void move_to_one_of(std::vector<Index> choices) {
    const Index cell = choices.back();
    choices.pop_back();
    moves_.push_back({cell, std::move(choices), displaced_.size()});
    has_moved_[board_.line_of(cell)] = true;
    board_.for_each_attacked(cell, [&](Index target) { add_attack(target); });
  }

  void add_attack(Index cell) {
    if (attacks_[cell]++ > 0) return;
    const Index line = board_.line_of(cell);
    --safe_cells_[line];
    if (cell == board_.piece_on(line)) displaced_.push_back(line);
  }

  // Returns the cells that the latest move left untried.
  std::vector<Index> take_back() {
    Move move = std::move(moves_.back());
    moves_.pop_back();
    has_moved_[board_.line_of(move.cell)] = false;
    displaced_.resize(move.displaced_before);
    board_.for_each_attacked(move.cell, [&](Index target) {
      if (--attacks_[target] == 0) ++safe_cells_[board_.line_of(target)];
    });
    return std::move(move.untried);
  }

  const CoveredBoard& board_;
  std::vector<bool> is_usable_;
  std::vector<std::uint8_t> attacks_;  // on each cell, by the pieces that have moved
  std::vector<Index> safe_cells_;      // of each line
  std::vector<bool> has_moved_;
  std::vector<Index> displaced_;  // lines, some of which have moved since
  std::vector<Move> moves_;
};

std::vector<bool> usable_cells(const CoveredBoard& board, Piece piece, Meter& meter) {
  switch (piece) {
    case Piece::bishop:
    case Piece::rook: return usable_by_cycles(board, meter);
    case Piece::knight: return usable_by_propagation(board);
    case Piece::queen:
    case Piece::king: return RepairSearch(board).usable(meter);
  }
  refuse_unknown(piece);
}

}  // namespace

ForcedCells forced_cells_from(const PieceBoard& board, const Placement& best, Meter& meter) {
  meter.require(
      32.0 * board.rows() * board.columns() + 96.0 * static_cast<double>(best.cells.size()),
      "checking the forced cells");
  const CoveredBoard covered(board, best, meter);
  const std::vector<bool> is_usable = usable_cells(covered, best.piece, meter);
  std::vector<Index> usable_on(covered.line_count());
  for (Index cell = 0; cell < covered.cell_count(); ++cell) {
    if (is_usable[cell]) ++usable_on[covered.line_of(cell)];
  }
  ForcedCells forced;
  for (Index index = 0; index < covered.cell_count(); ++index) {
    const Cell cell = covered.cell_at(index);
    if (is_usable[index] && usable_on[covered.line_of(index)] == 1) forced.always.push_back(cell);
    if (!is_usable[index] && board.at(cell) == Square::free) forced.never.push_back(cell);
  }
  return forced;
}

}  // namespace setpiece::verify

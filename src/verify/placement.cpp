#include <algorithm>
#include <vector>

#include "board/piece_table.hpp"
#include "setpiece/verify.hpp"
#include "support/message.hpp"
#include "verify/geometry.hpp"

namespace setpiece {
namespace {

using verify::name_of;

class Painted {
 public:
  explicit Painted(const PieceBoard& board)
      : board_(board), cells_(static_cast<std::size_t>(board.rows()) * board.columns()) {}

  [[nodiscard]] bool has(Cell cell) const { return cells_[index_of(cell)]; }

  void paint(Cell cell) { cells_[index_of(cell)] = true; }

  /// Where all runs are of one direction, each cell is walked once at most.
  void paint(const Line& line) {
    if (is_run(line.direction) && has(line.cell)) return;
    verify::for_each_cell_of(board_, line, [&](Cell cell) { paint(cell); });
  }

 private:
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * board_.columns() + cell.column;
  }

  const PieceBoard& board_;
  std::vector<bool> cells_;
};

std::optional<std::string> fault_in_pieces(const PieceBoard& board, std::span<const Cell> cells,
                                           const PieceRules& rules) {
  for (const Cell move : rules.moves) {
    Painted attacked(board);
    for (const Cell cell : cells) {
      if (!board.contains(cell)) return "the piece at " + name_of(cell) + " is off the board";
      if (board.at(cell) != Square::free) {
        return "the piece at " + name_of(cell) + " is not on a free cell";
      }
      if (attacked.has(cell)) return "the piece at " + name_of(cell) + " is attacked by another";
      attacked.paint(cell);
      verify::for_each_target(board, cell, move, rules.slides,
                              [&](Cell target) { attacked.paint(target); });
    }
  }
  return std::nullopt;
}

std::optional<std::string> fault_in_cover(const PieceBoard& board, const std::vector<Line>& cover,
                                          const PieceRules& rules) {
  std::vector<Painted> held(rules.directions.size(), Painted(board));
  for (const Line& line : cover) {
    const auto named = [&] { return "the cover's line through " + name_of(line.cell); };
    const auto direction = std::ranges::find(rules.directions, line.direction);
    if (direction == rules.directions.end()) {
      return named() + " is not one that this piece attacks along";
    }
    if (!board.contains(line.cell)) return named() + " is off the board";
    if (rules.slides && board.at(line.cell) == Square::wall) return named() + " names a wall";
    held[direction - rules.directions.begin()].paint(line);
  }
  for (Cell cell; cell.row < board.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < board.columns(); ++cell.column) {
      const auto has_it = [&](const Painted& painted) { return painted.has(cell); };
      if (std::ranges::none_of(held, has_it) && board.at(cell) == Square::free) {
        return "the cover misses the free cell " + name_of(cell) + ", so it proves no maximum";
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> find_illegal_piece(const PieceBoard& board, Piece piece,
                                              std::span<const Cell> cells) {
  return fault_in_pieces(board, cells, rules_of(piece));
}

std::optional<std::string> find_fault(const PieceBoard& board, const Placement& placement) {
  const PieceRules& rules = rules_of(placement.piece);
  if (auto fault = fault_in_pieces(board, placement.cells, rules)) return fault;
  if (placement.cover.size() != placement.cells.size()) {
    return message("the cover has {} for {}, so it proves no maximum",
                   plural(std::ssize(placement.cover), "line"),
                   plural(std::ssize(placement.cells), "piece"));
  }
  return fault_in_cover(board, placement.cover, rules);
}

}  // namespace setpiece

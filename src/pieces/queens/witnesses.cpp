#include "pieces/queens/witnesses.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "pieces/queens/construction.hpp"
#include "support/random.hpp"

namespace setpiece::pieces {
namespace {

// A queen in each row of a board that is no taller than wide. The columns are a permutation, in
// which further rows hold those with no queen, so only diagonals can clash.
class Repair {
 public:
  Repair(int rows, int columns)
      : rows_(rows),
        column_of_(columns),
        row_of_(columns),
        on_rising_(rows + columns, none),
        on_falling_(rows + columns, none) {
    std::iota(column_of_.begin(), column_of_.end(), 0);
    row_of_ = column_of_;
  }

  /// No queen may attack it along a diagonal.
  void put(Cell cell) {
    exchange(cell.row, row_of_[cell.column]);
    mark(cell.row, cell.row);
  }

  /// Moves a queen there, and others out of its way by a random walk. Calls moved(cell) for each
  /// that has moved. After a failure, the placement is spoilt.
  template <class Moved>
  bool try_move_to(Cell target, Meter& meter, Moved moved) {
    constexpr int most_tries = 100'000;
    constexpr int most_misses = 100;
    lifted_.clear();
    moved_.clear();
    lift(target.row);
    place(target);
    for (int tries = 0, misses = 0; !lifted_.empty(); ++tries) {
      if (tries == most_tries) return false;
      meter.work(4);
      Cell cell = {lifted_.back(), column_of_[lifted_.back()]};
      if (!is_safe(cell)) cell.column = random_.below(static_cast<int>(column_of_.size()));
      if (cell.column == target.column || rising(cell) == rising(target) ||
          falling(cell) == falling(target))
        continue;
      // A row with no safe cell has to push others off their diagonals.
      if (!is_safe(cell) && ++misses < most_misses) continue;
      misses = 0;
      place(cell);
    }
    for (const int row : moved_) moved(Cell{row, column_of_[row]});
    return true;
  }

 private:
  static constexpr int none = -1;

  static int rising(Cell cell) { return cell.row + cell.column; }
  [[nodiscard]] int falling(Cell cell) const { return cell.column - cell.row + rows_; }
  [[nodiscard]] bool is_safe(Cell cell) const {
    return on_rising_[rising(cell)] == none && on_falling_[falling(cell)] == none;
  }

  void mark(int row, int owner) {
    on_rising_[rising({row, column_of_[row]})] = on_falling_[falling({row, column_of_[row]})] =
        owner;
  }

  void lift(int row) {
    if (row == none || row >= rows_ || std::ranges::count(lifted_, row) > 0) return;
    mark(row, none);
    lifted_.push_back(row);
  }

  // Puts a lifted queen there, and lifts those that attack it.
  void place(Cell cell) {
    for (const int row :
         {row_of_[cell.column], on_rising_[rising(cell)], on_falling_[falling(cell)]})
      lift(row);
    std::erase(lifted_, cell.row);
    put(cell);
    moved_.push_back(cell.row);
  }

  void exchange(int row, int other) {
    std::swap(column_of_[row], column_of_[other]);
    row_of_[column_of_[row]] = row;
    row_of_[column_of_[other]] = other;
  }

  int rows_;
  std::vector<int> column_of_;
  std::vector<int> row_of_;
  std::vector<int> on_rising_;  // the row of the queen on each diagonal
  std::vector<int> on_falling_;
  std::vector<int> lifted_;  // rows whose queens are on no diagonal yet
  std::vector<int> moved_;
  Random random_{1};
};

}  // namespace

std::optional<ForcedCells> find_no_forced_queens(const PieceBoard& board, Meter& meter) {
  const std::optional<Placement> best = construct_queens(board, meter);
  if (!best) return std::nullopt;
  const int rows = std::min(board.rows(), board.columns());
  const int columns = std::max(board.rows(), board.columns());
  meter.require(static_cast<double>(rows) * columns / 16 + 24.0 * columns,
                "finding the forced cells");
  Repair repair(rows, columns);
  for (const Cell cell : best->cells)
    repair.put(board.rows() == rows ? cell : Cell{cell.column, cell.row});
  // A placement's mirror images are placements too, so a corner of the board stands for all of it.
  const int half_columns = (columns + 1) / 2;
  std::vector<bool> has_had_queen(static_cast<std::size_t>((rows + 1) / 2) * half_columns);
  const auto index_of = [&](Cell cell) {
    int row = std::min(cell.row, rows - 1 - cell.row);
    int column = std::min(cell.column, columns - 1 - cell.column);
    if (rows == columns && row > column) std::swap(row, column);
    return static_cast<std::size_t>(row) * half_columns + column;
  };
  for (int row = 0; 2 * row < rows; ++row) {
    for (int column = 0; column < half_columns; ++column) {
      if (has_had_queen[index_of({row, column})]) continue;
      if (!repair.try_move_to({row, column}, meter,
                              [&](Cell cell) { has_had_queen[index_of(cell)] = true; }))
        return std::nullopt;
    }
  }
  return ForcedCells();  // each row has two cells that can hold its queen, so none always does
}

}  // namespace setpiece::pieces

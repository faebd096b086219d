#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/read/pending_board.hpp"

namespace setpiece::formats {

/// Decides where one board ends and the next begins. What is inside one is for PendingBoard.
/// A block is a run of rows with no blank line, and a tall one has several.
class GridSplitter {
 public:
  /// Each board goes to `sink` as it ends.
  GridSplitter(const Grid& empty, Batch batch, EntrySink sink)
      : batch_(batch), sink_(std::move(sink)), board_(empty) {}

  /// The fast path. Returns false, having done nothing, unless `text` is plainly the next row.
  bool try_take_clean(std::string_view text, Location location);
  /// For a line that is too long to hold. Returns false, having done nothing, where only its text
  /// could tell which board it belongs to.
  bool try_take_long_row(TextStream& in);
  void take_line(const Row& row, std::string_view text);
  void take_blank();
  void take_table_rule() { board_.note_table_rule(); }
  /// For a line that cannot be read at all.
  void take_fault(const ParseError& error);
  /// A board in another form, which ends any grid, or takes the title above it.
  void take_entry(AnyEntry entry);
  /// As take_entry, for a line whose slashes or semicolons may instead be mistyped cells. Returns
  /// false, having done nothing, where the row above shows that they are.
  bool try_take_joined_rows(AnyEntry entry, std::string_view text, Location location);
  void end_board();

  [[nodiscard]] const PendingBoard& board() const { return board_; }
  [[nodiscard]] bool is_between_boards() const {
    return board_.is_empty() && !met_header_ && !joined_rows_;
  }

 private:
  struct Line {
    Row row;
    std::string text;
  };

  [[nodiscard]] const Grid& grid() const { return board_.grid(); }
  [[nodiscard]] bool may_start_a_board() const;
  [[nodiscard]] bool starts_next_board(const Row& row, std::string_view text) const;
  [[nodiscard]] bool is_parted_by_empty_row() const;
  void take_empty_row(const Row& row, std::string_view text);
  void begin_rows(RowStyle style);
  void add_row(const Row& row, std::string_view text);
  void count_row(Location location);

  Batch batch_;
  EntrySink sink_;
  PendingBoard board_;
  bool is_under_blank_ = false;
  std::size_t block_rows_ = 0;
  Location block_start_;
  std::size_t tall_blocks_ = 0;
  std::optional<Location> second_tall_block_;
  /// In a batch, a row after one-row blocks is theirs, unless another row follows it at once.
  std::optional<Line> held_row_;
  /// The header of the board that the line above ended, so that more rows would be surplus.
  std::optional<Header> met_header_;
  /// Where the last line of joined rows stood, if only blank lines have come since.
  std::optional<Location> joined_rows_;
  std::string joined_text_;
};

}  // namespace setpiece::formats

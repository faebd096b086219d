#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/read/grid.hpp"
#include "formats/read/titles.hpp"

namespace setpiece::formats {

/// The grammar's third level, for one board: title, header, column names and rows.
///
/// What a line above the rows is depends on how they are written, so such lines wait for the first
/// row. One that could still be either a row or a header or names is read both ways, and a title
/// that could be a row leaves a doubt. take() gives a board only if just one reading stands.
class PendingBoard {
 public:
  explicit PendingBoard(const Grid& empty) : reading_{empty} {}

  /// For a line with no row above it. Returns false, having done nothing, if it is surely a row.
  bool try_hold(const Row& row, std::string_view text);
  /// Settles the waiting lines, since a row of that style is next.
  void begin_rows(RowStyle style);
  bool try_add_clean(std::string_view text, Location location);
  void add_row(const Row& row, std::string_view text);
  void add_empty_row(Location location);
  void add_long_row(TextStream& in) { reading_.grid.add_long_row(in); }
  void note_blank();
  void note_table_rule();
  void fail(const ParseError& error);

  /// Ends the board, and starts afresh. `second_block` is where blank lines part it again.
  void take(const EntrySink& sink, Batch batch, std::optional<Location> second_block);
  /// Where there are only words so far, takes them as the title of a board in another form.
  std::optional<std::string> take_title();

  [[nodiscard]] const Grid& grid() const { return reading_.grid; }
  [[nodiscard]] bool is_empty() const { return !has_rows() && waiting_.empty() && !grid().error(); }
  [[nodiscard]] bool has_rows() const { return grid().rows() > 0; }
  [[nodiscard]] bool has_two_readings() const { return rival_.has_value(); }
  [[nodiscard]] bool has_endless_title() const;
  /// Whether the last lines were rows, though none could be read.
  [[nodiscard]] bool has_only_bad_rows() const;
  /// Whether it has a header, and the rows that it asks for.
  [[nodiscard]] bool satisfies_header() const;
  /// Whether the rows are a domino set, and one more row could make no other.
  [[nodiscard]] bool is_only_set() const;
  /// Whether the rows are whole domino sets with nothing above them, and so may have been joined.
  [[nodiscard]] std::vector<std::size_t> ends_of_sets() const;
  [[nodiscard]] bool has_next_label(std::string_view text) const;

 private:
  struct Waiting {
    Row row;
    std::string text;
    bool is_over_blank = false;
    bool is_over_table_rule = false;
    std::size_t empty_rows_under = 0;
  };
  struct Reading {
    Grid grid;
    bool has_labels = false;
    int first_label = -1;  // 0 or 1, once it is known

    /// Where the cells start, if the line has the label that is due.
    [[nodiscard]] std::optional<std::size_t> after_label(std::string_view bare) const;
    void add(const Row& row, std::string_view text);
  };
  struct Doubt {
    ParseError error;
    bool has_many_cells;
    bool is_over_blank;  // these two are set only for a line of words with few cells
    bool has_empty_fields;
  };

  [[nodiscard]] const Waiting* waiting_numbers() const;
  [[nodiscard]] Header header_in(const Row& row) const;
  void add_waiting_row(const Waiting& line, RowStyle style);
  void settle_numbers(const Waiting& line, RowStyle style, bool is_last);
  bool try_settle_names(const Waiting& line, RowStyle style);
  void settle_title(const Waiting& line, RowStyle style);
  void settle_without_rows();
  [[nodiscard]] std::optional<ParseError> standing_doubt() const;
  AnyEntry take_one_reading(Batch batch, std::optional<Location> second_block);

  std::vector<Waiting> waiting_;
  std::size_t waiting_bytes_ = 0;
  std::string title_;
  std::vector<Doubt> doubts_;
  Reading reading_;
  std::optional<Reading> rival_;  // in which the first row is a header, or names
  std::optional<Location> seed_;  // of a first row that has the form of one
  bool is_double_spaced_ = false;
};

}  // namespace setpiece::formats

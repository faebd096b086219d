#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "formats/read/stores.hpp"
#include "formats/read/text_stream.hpp"
#include "setpiece/read.hpp"

namespace setpiece::formats {

using AnyBoard = std::variant<PieceBoard, DominoBoard>;
using AnyEntry = Entry<AnyBoard>;
using EntrySink = std::function<void(AnyEntry&&)>;

inline RowStyle style_of(CleanRow row) {
  if (row.separator == '\0' && row.cells > 1) return {row.cells, Separator::none};
  const bool has_fields = row.separator != '\0' && row.separator != ' ';
  return {row.cells, has_fields ? Separator::fields : Separator::spaces};
}

/// `N` or `ROWS COLUMNS`, above a board.
struct Header {
  Location location;
  std::optional<std::int64_t> rows;  ///< none for a lone number over dominoes
  std::int64_t columns;              ///< or that number
};

/// Gathers the rows of one board, in whatever form they came, into a rectangle. It keeps its first
/// fault, and only counts the rows after it.
class Grid {
 public:
  /// Throws InputError for rules that cannot be.
  Grid(Alphabet alphabet, const DominoRules& rules) : alphabet_(alphabet), pips_(rules) {}

  void set_header(const Header& header);
  /// The fast path. Returns false, having done nothing, unless `text` is a clean row that fits.
  bool try_add_clean(std::string_view text, Location location);
  void add(const Row& row);
  /// A spreadsheet's row of empty fields. Only take() can tell whether it is holes or a blank line.
  void add_empty_row(Location location);
  /// Takes the next line, a row of pieces that is too long to hold. Any fault ends the reading.
  void add_long_row(TextStream& in);
  void fail(const ParseError& error);
  /// Ends the board, and starts afresh.
  AnyEntry take(Batch batch = Batch::no);
  void clear();

  [[nodiscard]] Alphabet alphabet() const { return alphabet_; }
  [[nodiscard]] std::size_t rows() const { return shape_.rows; }
  [[nodiscard]] RowStyle style() const { return shape_.style; }
  [[nodiscard]] Location location() const { return shape_.location; }
  [[nodiscard]] bool is_sheet() const { return shape_.style.separator == Separator::fields; }
  [[nodiscard]] const std::optional<Header>& header() const { return header_; }
  [[nodiscard]] const std::optional<ParseError>& error() const { return error_; }
  /// Whether it was refused for its size, so that reading on is pointless.
  [[nodiscard]] bool is_too_large() const { return shape_.is_too_large; }
  /// Whether an empty field stands for a hole, within the columns that are in use.
  [[nodiscard]] bool has_empty_fields() const {
    return shape_.filled < rows() * (shape_.end_filled - shape_.first_filled);
  }
  [[nodiscard]] const PieceStore& squares() const { return squares_; }
  [[nodiscard]] const DominoStore& pips() const { return pips_; }
  DominoStore& pips() { return pips_; }

 private:
  struct Shape {
    Location location;
    RowStyle style = {0, Separator::spaces};
    std::size_t rows = 0;    // without the empty ones
    std::size_t filled = 0;  // cells, and the range of columns that they lie in
    std::size_t first_filled = SIZE_MAX;
    std::size_t end_filled = 0;
    std::size_t narrowest = SIZE_MAX;
    Location narrowest_end;
    std::size_t second_width = 0;  // where it differs from the first
    bool is_too_large = false;
    bool could_be_one_column = true;  // as packed rows like 1.0 could
    std::size_t waiting_empty_rows = 0;
    Location first_empty_row;
  };

  [[nodiscard]] std::size_t width() const { return shape_.style.width; }
  [[nodiscard]] std::size_t stored_rows() const { return rows() + empty_rows_.size(); }
  [[nodiscard]] std::int64_t most_cells() const;
  [[nodiscard]] bool has_room_for(std::size_t cells) const;
  [[nodiscard]] ParseError found_too_many_cells(Location location) const;
  void store(const Row& row, std::size_t width);
  [[nodiscard]] bool changes_notation(RowStyle next) const;
  void check_width(const Row& row);
  void count_row(Location location, RowStyle style, std::size_t filled, std::size_t first,
                 std::size_t end);
  [[nodiscard]] bool are_empty_rows_holes(std::size_t columns, Batch batch) const;
  [[nodiscard]] Crop crop(Batch batch) const;
  AnyBoard take_board(Batch batch);

  Alphabet alphabet_;
  PieceStore squares_;
  DominoStore pips_;
  Shape shape_;
  std::vector<std::size_t> empty_rows_;  // those between others, which are stored as holes
  std::optional<Header> header_;
  std::optional<ParseError> error_;
  std::optional<ParseError> mixed_separators_;  // stands unless another row shows the width
};

}  // namespace setpiece::formats

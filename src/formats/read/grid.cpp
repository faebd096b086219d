#include "formats/read/grid.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "support/message.hpp"

namespace setpiece::formats {
namespace {

ParseError found_ragged_row(Location location, std::size_t found, std::size_t expected,
                            std::string_view evidence = "like the board's first row") {
  return location.error(message("found a row of {}, expected {} {}",
                                plural(static_cast<std::int64_t>(found), "cell"), expected,
                                evidence));
}

void check_shape(const Header& header, std::int64_t rows, std::int64_t columns) {
  if (!header.rows || (header.rows == rows && header.columns == columns)) return;
  throw header.location.error(
      message("the header says {} of {}, but the board has {} of {}{}", plural(*header.rows, "row"),
              plural(header.columns, "cell"), plural(rows, "row"), columns,
              rows > *header.rows + 1 ? " (for several boards, use --batch)" : ""));
}

void check_lone_number(const Header& header, const DominoBoard& board) {
  const int top_pip = board.pip_of(board.order());
  const auto meanings = {top_pip, board.order(), board.order() + 1, board.rows(), board.columns()};
  if (header.rows || std::ranges::count(meanings, header.columns) != 0) return;
  throw header.location.error(message(
      "the header says {}, expected the top pip ({}), the number of pips ({}) or a side ({} or {})",
      header.columns, top_pip, board.order() + 1, board.rows(), board.columns()));
}

}  // namespace

void Grid::clear() {
  squares_.clear();
  pips_.clear();
  shape_ = {};
  empty_rows_.clear();
  header_.reset();
  error_.reset();
  mixed_separators_.reset();
}

void Grid::fail(const ParseError& error) {
  if (!error_) error_ = error;
}

std::int64_t Grid::most_cells() const {
  return alphabet_ == Alphabet::pieces ? max_piece_cells : max_domino_rectangle;
}

bool Grid::has_room_for(std::size_t cells) const {
  return std::cmp_less_equal(std::uint64_t{stored_rows() + 1} * cells, most_cells());
}

ParseError Grid::found_too_many_cells(Location location) const {
  return location.error(message("the board is past the limit of 2^{} cells",
                                std::countr_zero(static_cast<std::uint64_t>(most_cells()))));
}

void Grid::set_header(const Header& header) {
  header_ = header;
  const std::int64_t rows = header.rows.value_or(1);
  if (std::max(rows, header.columns) > most_cells() || rows * header.columns > most_cells()) {
    shape_.is_too_large = !error_;
    fail(header.location.error(
        message("read as a header, this line claims more than the limit of 2^{} cells",
                std::countr_zero(static_cast<std::uint64_t>(most_cells())))));
  } else if (alphabet_ == Alphabet::pieces) {
    squares_.expect(rows * header.columns);
  }
}

void Grid::count_row(Location location, RowStyle style, std::size_t filled, std::size_t first,
                     std::size_t end) {
  if (shape_.rows++ == 0) shape_.location = location, shape_.style = style;
  if (style.separator == Separator::fields) shape_.style.separator = style.separator;
  if (filled == 0) return;
  shape_.filled += filled;
  shape_.first_filled = std::min(shape_.first_filled, first);
  shape_.end_filled = std::max(shape_.end_filled, end);
}

// A first line such as 101 or #1 is as wide as the rows by chance, if they have separators.
bool Grid::changes_notation(RowStyle next) const {
  return rows() == 1 && next.width == width() &&
         (next.separator == Separator::none) != (style().separator == Separator::none);
}

bool Grid::try_add_clean(std::string_view text, Location location) {
  const std::optional<CleanRow> row = as_clean_row(text);
  if (!row || error_ || shape_.waiting_empty_rows > 0 || (rows() > 0 && row->cells != width()) ||
      !has_room_for(row->cells) || changes_notation(style_of(*row)) ||
      (text.size() > 2 && text[1] == '.' && shape_.could_be_one_column))
    return false;
  if (!(alphabet_ == Alphabet::pieces ? squares_.add_clean(*row) : pips_.add_clean(*row, location)))
    return false;
  shape_.could_be_one_column = false;
  mixed_separators_.reset();
  count_row(location, style_of(*row), row->cells, 0, row->cells);
  return true;
}

void Grid::add_empty_row(Location location) {
  if (rows() == 0) return;
  if (shape_.waiting_empty_rows++ == 0 && empty_rows_.empty()) shape_.first_empty_row = location;
}

void Grid::store(const Row& row, std::size_t width) {
  if (error_) return;
  try {
    if (!has_room_for(width)) throw found_too_many_cells(row.location);
    alphabet_ == Alphabet::pieces ? squares_.add(row, width) : pips_.add(row, width);
  } catch (const ParseError& error) {
    fail(error);
    shape_.is_too_large = true;
  }
}

// A spreadsheet's rows may differ in their trailing empty fields. Where the first two rows differ,
// the header or the third row tells which to blame.
void Grid::check_width(const Row& row) {
  const auto blame_first_row = [&](std::string_view evidence) {
    error_ = found_ragged_row(shape_.location, width(), row.width(), evidence);
    shape_.style.width = row.width();
  };
  if (std::exchange(shape_.second_width, 0) == row.width()) blame_first_row("like the rows below");
  if (error_) return;
  const auto location_at = [&](std::int64_t column) { return Location{row.location.line, column}; };
  if (rows() > 0 && row.end_filled > width()) {
    fail(found_ragged_row(location_at(row.columns[std::max(width(), row.first_filled)]),
                          row.end_filled, width()));
  } else if (row.width() < shape_.end_filled) {
    fail(found_ragged_row(location_at(row.end_column), row.width(), shape_.end_filled));
  } else if (row.width() < shape_.narrowest) {
    shape_.narrowest = row.width();
    shape_.narrowest_end = location_at(row.end_column);
  }
  if (!error_ || rows() != 1) return;
  if (!header_ || !header_->rows) {
    shape_.second_width = row.width();
  } else if (std::cmp_equal(header_->columns, row.width())) {
    blame_first_row("as the header says");
  }
}

void Grid::add(const Row& row) {
  for (; shape_.waiting_empty_rows > 0 && !error_; --shape_.waiting_empty_rows) {
    Row holes;
    holes.location = shape_.first_empty_row;
    store(holes, width());
    empty_rows_.push_back(stored_rows());
  }
  if (!row.mistake && changes_notation(row.style()))
    fail(
        location().error("found a first row that is not written as the next is: if it is a title, "
                         "put a word in it"));
  row.mistake ? fail(*row.mistake) : check_width(row);
  store(row, rows() > 0 ? width() : row.width());
  if (rows() == 0 || !row.mixed_separators) mixed_separators_ = row.mixed_separators;
  shape_.could_be_one_column &= row.is_packed() && row.width() > 2 && row.cells[1] == dot_cell &&
                                (row.cells[0] == free_cell || row.cells[0] == hole_cell) &&
                                std::all_of(row.cells.begin() + 2, row.cells.end(),
                                            [](int cell) { return cell == hole_cell; });
  count_row(row.location, row.style(), row.filled, row.first_filled, row.end_filled);
}

void Grid::add_long_row(TextStream& in) {
  // Even, so that each stretch of a spaced row starts with a cell.
  constexpr std::size_t stretch = std::size_t{1} << 16U;
  const Location location = in.location();
  squares_.expect(max_piece_cells + stretch);
  CleanRow whole = {nullptr, 0, as_clean_row(in.line_start(3)).value().separator};
  for (bool is_last = false; !is_last; in.note_progress()) {
    const std::string_view ahead = in.line_start(2 * stretch);
    is_last = ahead.size() < 2 * stretch;
    std::string_view text = ahead.substr(0, is_last ? ahead.find_last_not_of(' ') + 1 : stretch);
    if (!is_last && text.back() == whole.separator) text.remove_suffix(1);
    const std::optional<CleanRow> part = as_clean_row(text);
    if (text.empty() || !part || part->separator != whole.separator || !squares_.add_clean(*part) ||
        shape_.waiting_empty_rows > 0)
      in.abandon(found_long_line(location));
    whole.cells += part->cells;
    if (!has_room_for(whole.cells)) in.abandon(found_too_many_cells(location));
    is_last ? in.pass_line(ahead) : in.pass_lines(stretch, 0);
  }
  if (rows() > 0 && whole.cells != width())
    in.abandon(found_ragged_row(location, whole.cells, width()));
  shape_.could_be_one_column = false;
  count_row(location, style_of(whole), whole.cells, 0, whole.cells);
}

bool Grid::are_empty_rows_holes(std::size_t columns, Batch batch) const {
  if (header_ && header_->rows) return std::cmp_equal(*header_->rows, stored_rows());
  const bool is_standard_rectangle = (rows() + 1 == columns || columns + 1 == rows()) &&
                                     std::cmp_equal(pips_.pip_cells(), rows() * columns);
  // Pips that fit no set have a better message to come.
  if (alphabet_ == Alphabet::dominoes && (is_standard_rectangle || !pips_.fits_a_set()))
    return false;
  // In a batch it could part two boards, unless those above it were no domino set.
  if (has_empty_fields() && (batch == Batch::no || alphabet_ == Alphabet::dominoes)) return true;
  throw shape_.first_empty_row.error(
      message("found an empty row, which may be a row of holes or a blank line: write {} for each "
              "hole, or leave the line blank",
              alphabet_ == Alphabet::pieces ? '0' : '#'));
}

Crop Grid::crop(Batch batch) const {
  if (shape_.narrowest < shape_.end_filled)
    throw found_ragged_row(shape_.narrowest_end, shape_.narrowest, shape_.end_filled);
  if (shape_.filled == 0) throw shape_.location.error("found no board");
  Crop crop = {stored_rows(), shape_.first_filled, shape_.end_filled - shape_.first_filled,
               width()};
  if (!empty_rows_.empty() && !are_empty_rows_holes(crop.columns, batch)) {
    for (std::size_t row = 0; row < stored_rows(); ++row) {
      if (!std::ranges::binary_search(empty_rows_, row)) crop.kept_rows.push_back(row);
    }
    crop.rows = rows();
  }
  // A header can say that empty edge columns are holes.
  if (header_ && header_->rows && std::cmp_equal(header_->columns, width()) &&
      width() <= shape_.narrowest) {
    crop.first_column = 0;
    crop.columns = width();
  }
  return crop;
}

AnyBoard Grid::take_board(Batch batch) {
  if (mixed_separators_) throw ParseError(*mixed_separators_);
  if (shape_.could_be_one_column) {
    throw shape_.location.error(
        "found rows such as 1.0, each of which may be one number or several cells: write whole "
        "numbers, or put spaces between the cells");
  }
  const Crop kept = crop(batch);
  if (header_)
    check_shape(*header_, static_cast<std::int64_t>(kept.rows),
                static_cast<std::int64_t>(kept.columns));
  if (alphabet_ == Alphabet::pieces) return squares_.take(kept, shape_.location);
  DominoBoard board = pips_.take(kept, shape_.location);
  if (header_) check_lone_number(*header_, board);
  return board;
}

AnyEntry Grid::take(Batch batch) {
  AnyEntry entry = {.error = error_};
  try {
    if (!error_) entry.board = take_board(batch);
  } catch (const ParseError& error) {
    entry.error = error;
  }
  clear();
  return entry;
}

}  // namespace setpiece::formats

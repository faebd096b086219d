#include "formats/read/grid_splitter.hpp"

#include <algorithm>
#include <utility>

#include "support/message.hpp"

namespace setpiece::formats {
namespace {

// Whether a line can only be a row, and neither a header nor the numbers of columns.
bool is_surely_row(std::string_view text, CleanRow row, Alphabet alphabet) {
  constexpr std::size_t longest_header = 10;
  if (row.separator == '\0' ? row.cells <= longest_header && is_digits(text)
                            : row.cells <= 2 || (text[2] == text[0] + 1 && text[4] == text[0] + 2))
    return false;
  const std::string_view symbols = alphabet == Alphabet::pieces ? "01.#*Xx" : "0123456789";
  const std::size_t stride = row.separator == '\0' ? 1 : 2;
  for (std::size_t at = 0; at < text.size(); at += stride) {
    const bool is_symbol = text[at] == '0' || text[at] == '1' || is_among(text[at], symbols);
    if (!is_symbol || (stride == 2 && at > 0 && text[at - 1] != row.separator)) return false;
  }
  return true;
}

}  // namespace

bool GridSplitter::may_start_a_board() const {
  return batch_ == Batch::yes && board_.has_rows() && block_rows_ == 0 &&
         !(grid().header() && grid().header()->rows) && !board_.has_two_readings();
}

bool GridSplitter::try_take_clean(std::string_view text, Location location) {
  if (met_header_) return false;
  if (!board_.has_rows()) {
    const std::optional<CleanRow> row = as_clean_row(text);
    if (!row || !is_surely_row(text, *row, grid().alphabet())) return false;
    begin_rows(style_of(*row));
  }
  if (held_row_ || may_start_a_board() || !board_.try_add_clean(text, location)) return false;
  count_row(location);
  return true;
}

bool GridSplitter::try_take_long_row(TextStream& in) {
  if (met_header_ || held_row_ || may_start_a_board() || grid().error()) return false;
  const Location location = in.location();
  if (!board_.has_rows()) begin_rows({longest_line, Separator::none});
  board_.add_long_row(in);
  count_row(location);
  return true;
}

void GridSplitter::begin_rows(RowStyle style) {
  const std::optional<Location> above = std::exchange(joined_rows_, std::nullopt);
  if (above && likeness_to(style, joined_text_, grid().alphabet()).is_as_wide) {
    board_.fail(
        above->error(message("found {}, which may be a board or a mistyped row: mend the row, or "
                             "put a title over the next board",
                             quote(trim(joined_text_)))));
  }
  board_.begin_rows(style);
  block_rows_ = is_under_blank_ ? 0 : std::min<std::size_t>(grid().rows(), 1);
  block_start_ = grid().location();
}

// Whether a line under some rows is the title, header or first row of another board.
bool GridSplitter::starts_next_board(const Row& row, std::string_view text) const {
  const RowStyle style = grid().style();
  if (board_.has_next_label(text) || (!row.mistake && row.width() == style.width)) return false;
  if (!row.numbers.empty()) {
    if (row.is_packed() && row.width() > 2 && style.separator == Separator::none) return false;
    return block_rows_ == 0 || board_.satisfies_header() || (grid().header() && row.mistake);
  }
  if (!row.mistake) return !row.is_packed() && !board_.ends_of_sets().empty();
  const bool is_worded = has_word(text);
  if (row.is_numeric || (!is_worded && row.valid > 0 && block_rows_ > 0)) return false;
  return !likeness_to(style, text, grid().alphabet()) || (is_worded && board_.is_only_set());
}

// NOLINTNEXTLINE(misc-no-recursion): one level deep, as the held row is taken first
void GridSplitter::take_line(const Row& row, std::string_view text) {
  if (row.filled == 0) return take_empty_row(row, text);
  const std::optional<Header> met = std::exchange(met_header_, std::nullopt);
  if (met && !row.mistake && met->columns > 2 && std::cmp_equal(row.width(), met->columns)) {
    board_.fail(row.location.error(message("found another row, but the header on line {} says {}",
                                           met->location.line, plural(met->rows.value(), "row"))));
    return add_row(row, text);
  }
  if (board_.has_rows() && starts_next_board(row, text)) {
    if (batch_ == Batch::yes) {
      end_board();
    } else if (grid().rows() > 1 && (block_rows_ == 0 || board_.satisfies_header())) {
      board_.fail(row.location.error(
          message("found {}, expected a row: if another board starts here, use --batch",
                  quote(trim(text)))));
    }
  }
  if (held_row_) {
    const Line first = *std::exchange(held_row_, std::nullopt);
    end_board();
    take_line(first.row, first.text);
  }
  if (!board_.has_rows()) {
    if (board_.try_hold(row, text)) {
      is_under_blank_ = false;
      if (row.mistake) joined_rows_.reset();
      return;
    }
    begin_rows(row.style());
  }
  if (may_start_a_board()) {
    held_row_ = {row, std::string(text)};
  } else {
    add_row(row, text);
  }
}

void GridSplitter::add_row(const Row& row, std::string_view text) {
  board_.add_row(row, text);
  count_row(row.location);
}

void GridSplitter::count_row(Location location) {
  is_under_blank_ = false;
  if (block_rows_++ == 0) block_start_ = location;
  if (block_rows_ == 2 && ++tall_blocks_ == 2) second_tall_block_ = block_start_;
  if (batch_ == Batch::yes && grid().header() && grid().header()->rows &&
      board_.satisfies_header()) {
    const std::optional<Header> header = grid().header();
    end_board();
    met_header_ = header;
  }
}

// In a batch, where the rows above show that an empty row is none of theirs.
bool GridSplitter::is_parted_by_empty_row() const {
  if (batch_ == Batch::no || block_rows_ < 2 || (grid().header() && grid().header()->rows))
    return false;
  if (grid().error()) return true;
  return grid().alphabet() == Alphabet::dominoes
             ? grid().pips().fits_a_set() || board_.satisfies_header()
             : !grid().has_empty_fields() && grid().squares().has_holes();
}

void GridSplitter::take_empty_row(const Row& row, std::string_view text) {
  // Tabs alone are a row only in a spreadsheet of that width.
  const bool is_row =
      !has_only(text, " \t") ||
      (row.width() > 1 &&
       (!board_.has_rows() || (grid().is_sheet() && row.width() == grid().style().width)));
  if (!is_row || held_row_ || met_header_ || is_parted_by_empty_row()) return take_blank();
  board_.add_empty_row(row.location);
}

void GridSplitter::take_blank() {
  if (const std::optional<Line> line = std::exchange(held_row_, std::nullopt))
    board_.add_row(line->row, line->text);
  board_.note_blank();
  if (batch_ == Batch::yes) {
    // Under a header, a board that is not yet whole may go on.
    const std::optional<Header>& header = grid().header();
    const bool may_go_on =
        header && (header->rows || (!grid().error() && !board_.satisfies_header() &&
                                    std::cmp_less(grid().rows(), header->columns)));
    if ((block_rows_ > 1 && !may_go_on) || board_.has_only_bad_rows() ||
        (grid().error() && !header && block_rows_ == grid().rows() && board_.has_rows()))
      end_board();
  }
  met_header_.reset();
  is_under_blank_ = true;
  block_rows_ = 0;
}

void GridSplitter::take_fault(const ParseError& error) {
  if (held_row_ || may_start_a_board()) end_board();
  board_.fail(error);
}

void GridSplitter::take_entry(AnyEntry entry) {
  std::optional<std::string> title = board_.take_title();
  if (title && entry.title.empty()) entry.title = std::move(*title);
  end_board();
  joined_rows_.reset();
  sink_(std::move(entry));
}

bool GridSplitter::try_take_joined_rows(AnyEntry entry, std::string_view text, Location location) {
  if (board_.has_rows() && ((entry.error && block_rows_ > 0) ||
                            likeness_to(grid().style(), text, grid().alphabet()).is_as_wide))
    return false;
  take_entry(std::move(entry));
  joined_rows_ = location;
  joined_text_ = text.substr(0, longest_title);
  return true;
}

void GridSplitter::end_board() {
  if (const std::optional<Line> line = std::exchange(held_row_, std::nullopt))
    board_.add_row(line->row, line->text);
  if (!board_.is_empty())
    board_.take(sink_, batch_, batch_ == Batch::yes ? std::nullopt : second_tall_block_);
  block_rows_ = tall_blocks_ = 0;
  second_tall_block_.reset();
  met_header_.reset();
}

}  // namespace setpiece::formats

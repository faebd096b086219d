#include "formats/read/pending_board.hpp"

#include <algorithm>
#include <utility>

#include "formats/read/game_ids.hpp"
#include "support/message.hpp"

namespace setpiece::formats {
namespace {

ParseError found_board_in_title(Location location, std::string_view text) {
  return location.error(
      message("found {}, which may hold a board but is in no form that can be read: "
              "give a board its own line, with any title after a tab",
              quote(trim(text))));
}

ParseError found_column_numbers(Location location) {
  return location.error(
      "found a line that may be a row or the numbers of the columns: remove it, with any numbers "
      "of the rows, or else write it as the other rows are");
}

ParseError found_title_like_row(const ParseError& mistake, std::string_view text) {
  if (!has_word(text)) return mistake;
  return {mistake.line(), mistake.column(),
          message("found {}, which may be a title or a mistyped row: mend the row, or start the "
                  "line with '{}', or quote each name of a column",
                  quote(trim(text)), trim(title_prefix))};
}

}  // namespace

std::optional<std::size_t> PendingBoard::Reading::after_label(std::string_view bare) const {
  const std::size_t start = std::min(bare.size(), bare.find_first_not_of(" \""));
  const std::size_t end = std::min(bare.size(), bare.find_first_of(" \t,;\"", start));
  const std::string_view label = bare.substr(start, end - start);
  const bool is_due = first_label < 0 ? label == "0" || label == "1"
                                      : label == std::to_string(first_label + grid.rows());
  if (!has_labels || !is_due) return std::nullopt;
  const std::size_t next = std::min(bare.size(), bare.find_first_not_of(" \"", end));
  return next < bare.size() && is_among(bare[next], ",;\t") ? next + 1 : next;
}

void PendingBoard::Reading::add(const Row& row, std::string_view text) {
  if (!has_labels) return grid.add(row);
  std::string storage;
  const std::string_view bare = undecorated(text, storage);
  const std::optional<std::size_t> start = after_label(bare);
  if (!start) {
    grid.fail(row.location.error(message(
        "found {}, expected the row's number first, as the column names above leave room for",
        quote(trim(text)))));
    return grid.add(row);
  }
  if (first_label < 0) first_label = trim(bare, " \"").front() - '0';
  grid.add(read_row(bare.substr(*start), row.location.after(*start), grid.alphabet(), true));
}

bool PendingBoard::has_next_label(std::string_view text) const {
  const Reading& labelled = rival_ ? *rival_ : reading_;
  std::string storage;
  return labelled.has_labels && labelled.after_label(undecorated(text, storage));
}

const PendingBoard::Waiting* PendingBoard::waiting_numbers() const {
  const auto line =
      std::ranges::find_if(waiting_, [](const Waiting& each) { return !each.row.numbers.empty(); });
  return line == waiting_.end() ? nullptr : &*line;
}

bool PendingBoard::try_hold(const Row& row, std::string_view text) {
  const Waiting* numbers = waiting_numbers();
  const bool is_under_row =
      !waiting_.empty() && !waiting_.back().row.mistake && waiting_.back().row.numbers.empty();
  const bool may_be_names = !is_under_row && text.size() <= longest_title && row.width() > 1 &&
                            (row.mistake || row.is_numeric) &&
                            column_names_in(text, grid().alphabet(), false);
  if (!row.numbers.empty() && numbers != nullptr) {
    // "3" over "121" is a mistyped row, but "2" over "3" is two headers.
    if (!row.mistake || numbers->row.numbers.size() > 1 ||
        std::cmp_equal(row.width(), numbers->row.numbers.front()))
      return false;
    fail(
        numbers->row.location.error("found two lines of numbers, expected one header: if this is a "
                                    "count of boards, remove it"));
    waiting_.clear();
  } else if (row.numbers.empty() && !may_be_names) {
    // A packed line may be a date, say. The rows below will tell.
    const bool is_row = is_mistyped_row(row, text) &&
                        (!row.is_packed() || row.is_numeric || waiting_.size() >= most_title_lines);
    if (!row.mistake || is_row) return false;
  }
  if (is_under_row) return false;
  waiting_bytes_ += text.size();
  waiting_.push_back({row, std::string(text.substr(0, longest_title))});
  return true;
}

bool PendingBoard::has_endless_title() const {
  return waiting_.size() > most_title_lines + 2 ||
         (waiting_.size() > 1 && waiting_bytes_ > longest_title && !has_only_bad_rows());
}

bool PendingBoard::has_only_bad_rows() const {
  return waiting_.size() > 1 && waiting_.back().row.numbers.empty() &&
         waiting_.back().row.mistake && is_mistyped_row(waiting_.back().row, waiting_.back().text);
}

void PendingBoard::note_blank() {
  if (!waiting_.empty()) waiting_.back().is_over_blank = true;
  is_double_spaced_ |= grid().rows() == 1;
}

void PendingBoard::note_table_rule() {
  if (!waiting_.empty()) waiting_.back().is_over_table_rule = true;
}

void PendingBoard::add_empty_row(Location location) {
  if (!waiting_.empty()) ++waiting_.back().empty_rows_under;
  reading_.grid.add_empty_row(location);
  if (rival_) rival_->grid.add_empty_row(location);
}

void PendingBoard::fail(const ParseError& error) {
  reading_.grid.fail(error);
  rival_.reset();
}

bool PendingBoard::try_add_clean(std::string_view text, Location location) {
  return !rival_ && !reading_.has_labels && reading_.grid.try_add_clean(text, location);
}

void PendingBoard::add_row(const Row& row, std::string_view text) {
  if (!has_rows() && grid().alphabet() == Alphabet::dominoes && may_be_seed(trim(text)))
    seed_ = row.location;
  reading_.add(row, text);
  if (!rival_) return;
  rival_->add(row, text);
  if (!rival_->grid.error() && grid().error()) reading_ = *rival_;
  if (rival_->grid.error() || reading_.grid.rows() == rival_->grid.rows()) rival_.reset();
}

void PendingBoard::add_waiting_row(const Waiting& line, RowStyle style) {
  const bool in_sheet = style.separator == Separator::fields;
  add_row(read_row(line.text, line.row.location, grid().alphabet(), in_sheet), line.text);
  for (std::size_t row = 0; in_sheet && row < line.empty_rows_under; ++row)
    add_empty_row({line.row.location.line + 1, 1});
  if (line.is_over_blank) note_blank();
}

Header PendingBoard::header_in(const Row& row) const {
  const bool is_lone = row.numbers.size() == 1 && grid().alphabet() == Alphabet::dominoes;
  return {row.location, is_lone ? std::nullopt : std::optional(row.numbers.front()),
          row.numbers.back()};
}

void PendingBoard::settle_numbers(const Waiting& line, RowStyle style, bool is_last) {
  const bool in_sheet = style.separator == Separator::fields;
  const Row row = read_row(line.text, line.row.location, grid().alphabet(), in_sheet);
  const Header header = header_in(row);
  // A spreadsheet's rows may differ in their trailing empty fields.
  const bool fits = !row.mistake && (row.width() == style.width || (in_sheet && row.width() > 2));
  // "11011" over "0100" is a row, and not a header of eleven thousand.
  const bool is_packed_row = row.is_packed() && style.separator == Separator::none &&
                             row.width() > 3 && std::cmp_not_equal(header.columns, style.width);
  if (!fits && !is_packed_row && (row.mistake || header.rows != 0))
    return reading_.grid.set_header(header);
  if (line.is_over_table_rule && grid().alphabet() == Alphabet::pieces &&
      row.numbers == std::vector<std::int64_t>{0, 1})
    fail(found_column_numbers(row.location));
  std::optional<Reading> rival;
  if (is_last && !is_packed_row &&
      (!header.rows || std::cmp_equal(header.columns, style.width) ||
       (in_sheet && grid().alphabet() == Alphabet::dominoes))) {
    rival = reading_;
    rival->grid.set_header(header);
  }
  add_waiting_row(line, style);
  rival_ = std::move(rival);
}

bool PendingBoard::try_settle_names(const Waiting& line, RowStyle style) {
  const auto names = column_names_in(line.text, grid().alphabet(), line.is_over_table_rule);
  if (!names || (names->rests_on_quotes && style.is_quoted)) return false;
  // With no corner, names leave room for labels only if they are indented, or quoted as R's are.
  const bool leaves_room =
      names->has_corner ||
      (!line.is_over_blank && (line.text.starts_with(' ') || line.text.starts_with('"')));
  if (names->count + 1 != style.width || !leaves_room) {
    if (names->count != style.width || names->has_corner) return false;
    if (names->are_numbers && line.row.mistake) fail(found_column_numbers(line.row.location));
    return !names->are_numbers;
  }
  Reading labelled = reading_;
  labelled.has_labels = true;
  if (line.row.mistake || !names->has_corner) {
    reading_ = std::move(labelled);
  } else {
    labelled.first_label = line.text[line.text.find_first_of("01")] - '0';
    add_waiting_row(line, style);
    rival_ = std::move(labelled);
  }
  return true;
}

void PendingBoard::settle_title(const Waiting& line, RowStyle style) {
  const auto& [row, text, is_over_blank, is_over_table_rule, empty_rows_under] = line;
  if (holds_board(text)) return fail(found_board_in_title(row.location, text));
  extend_title(title_, text);
  const Likeness likeness = likeness_to(style, text, grid().alphabet());
  if (!likeness) return;
  const bool is_mild = !likeness.has_many_cells && has_word(text);
  doubts_.push_back(
      {found_title_like_row(row.mistake.value(), text), likeness.has_many_cells,
       is_mild && (is_over_blank || empty_rows_under > 0),
       is_mild && row.is_packed() && text.find_first_of(",;\t") != std::string::npos});
}

void PendingBoard::begin_rows(RowStyle style) {
  const std::vector<Waiting> lines = std::exchange(waiting_, {});
  waiting_bytes_ = 0;
  for (const Waiting& line : lines) {
    const bool is_last = &line == &lines.back();
    // A row of two cells waits as a header would, so names may stand over it.
    const bool is_over_rows = is_last || (&line + 1 == &lines.back() && !lines.back().row.mistake &&
                                          lines.back().row.width() == style.width);
    if (!has_rows() && is_over_rows && try_settle_names(line, style)) {
      if (!is_last) add_waiting_row(lines.back(), style);
      break;
    }
    if (!has_rows() && !line.row.numbers.empty()) {
      settle_numbers(line, style, is_last);
    } else if (has_rows() || !line.row.mistake || line.row.is_numeric) {
      add_waiting_row(line, style);
    } else {
      settle_title(line, style);
    }
  }
}

// The text ended with no line that was surely a row.
void PendingBoard::settle_without_rows() {
  const Waiting last = waiting_.back();
  if (!last.row.mistake) {
    waiting_.pop_back();
    begin_rows(last.row.style());
    return add_row(last.row, last.text);
  }
  for (const Waiting& line : waiting_) {
    if (holds_board(line.text) || could_be_one_line_board(line.text, grid().alphabet()))
      fail(found_board_in_title(line.row.location, line.text));
    if (line.row.numbers.empty() && is_mistyped_row(line.row, line.text))
      fail(line.row.mistake.value());
  }
  if (!last.row.numbers.empty()) {
    reading_.grid.set_header(header_in(last.row));
    fail(last.row.location.error("found a header, expected a board after it"));
  }
  if (waiting_numbers() != nullptr) fail(*last.row.mistake);
  fail(last.row.location.error(message("found {} and no board: a row holds {}",
                                       quote(trim(last.text)), expected_cells(grid().alphabet()))));
  waiting_.clear();
  waiting_bytes_ = 0;
}

std::optional<std::string> PendingBoard::take_title() {
  if (has_rows() || grid().error()) return std::nullopt;
  std::string title;
  for (const Waiting& line : waiting_) {
    if (is_mistyped_row(line.row, line.text) || holds_board(line.text) ||
        could_be_one_line_board(line.text, grid().alphabet()))
      return std::nullopt;
    extend_title(title, line.text);
  }
  waiting_.clear();
  waiting_bytes_ = 0;
  return title;
}

bool PendingBoard::satisfies_header() const {
  const Grid& headed = rival_ ? rival_->grid : grid();
  if (!headed.header()) return false;
  const std::optional<std::int64_t> rows = headed.header()->rows;
  return rows ? std::cmp_greater_equal(headed.rows(), *rows) : headed.pips().fits_a_set();
}

bool PendingBoard::is_only_set() const {
  if (grid().alphabet() == Alphabet::pieces || grid().error()) return false;
  for (std::int64_t more = 1; std::cmp_less_equal(more, grid().style().width); ++more) {
    if (grid().pips().fits_a_set(more)) return false;
  }
  return grid().pips().fits_a_set();
}

std::vector<std::size_t> PendingBoard::ends_of_sets() const {
  const bool is_bare = !grid().header() && !grid().error() && !grid().is_sheet() && doubts_.empty();
  if (grid().alphabet() == Alphabet::pieces || !is_bare || !has_rows()) return {};
  return grid().pips().ends_of_sets(grid().style().width);
}

// A title that could be a row is settled by whatever shows that the rows are whole without it.
std::optional<ParseError> PendingBoard::standing_doubt() const {
  if (doubts_.empty() || (grid().header() && grid().header()->rows && satisfies_header()) ||
      is_only_set() || (rival_ && satisfies_header()))
    return std::nullopt;
  const bool is_tall_block = grid().rows() > 1 && !is_double_spaced_;
  // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 cannot use views::reverse
  for (auto doubt = doubts_.rbegin(); doubt != doubts_.rend(); ++doubt) {
    if (doubt->is_over_blank && is_tall_block) break;
    if (doubt->has_empty_fields && !grid().has_empty_fields()) continue;
    if (doubt->has_many_cells || !grid().error()) return doubt->error;
  }
  return std::nullopt;
}

AnyEntry PendingBoard::take_one_reading(Batch batch, std::optional<Location> second_block) {
  std::optional<ParseError> error = standing_doubt();
  const bool may_be_several =
      second_block && !grid().header() && !satisfies_header() &&
      (grid().error() ? grid().error()->line() >= second_block->line
                      : grid().alphabet() == Alphabet::pieces || !grid().pips().is_balanced_set());
  if (may_be_several && !error) {
    error = second_block->error(
        "blank lines part the rows into blocks, which may be several boards: use --batch if they "
        "are, or remove the blank lines");
  }
  const bool is_one_row = grid().rows() == 1;
  const Location start = grid().location();
  AnyEntry entry = reading_.grid.take(batch);
  if (entry.error && seed_ && is_one_row) entry.error = found_seed(*seed_);
  if (rival_) {
    AnyEntry other = rival_->grid.take(batch);
    if (entry.board && other.board && rival_->has_labels) {
      error = found_column_numbers(start);
    } else if (other.board || (entry.error && rival_->has_labels)) {
      entry = std::move(other);  // so 1 over a single cell is a header, as judges write it
    }
  }
  return error ? AnyEntry{.error = error} : std::move(entry);
}

void PendingBoard::take(const EntrySink& sink, Batch batch, std::optional<Location> second_block) {
  if (!waiting_.empty()) settle_without_rows();
  const std::vector<std::size_t> ends =
      batch == Batch::yes ? ends_of_sets() : std::vector<std::size_t>();
  if (ends.size() > 1 && !grid().pips().is_balanced_set()) {
    const auto columns = static_cast<int>(grid().style().width);
    for (std::size_t start = 0; const std::size_t end : ends) {
      const std::span<const int> pips = grid().pips().pips().subspan(start, end - start);
      sink({.board = DominoBoard(static_cast<int>(pips.size()) / columns, columns,
                                 {pips.begin(), pips.end()}),
            .title = std::exchange(title_, {})});
      start = end;
    }
    reading_.grid.clear();
  } else {
    AnyEntry entry = take_one_reading(batch, second_block);
    entry.title = std::exchange(title_, {});
    sink(std::move(entry));
  }
  reading_.has_labels = is_double_spaced_ = false;
  reading_.first_label = -1;
  doubts_.clear();
  rival_.reset();
  seed_.reset();
}

}  // namespace setpiece::formats

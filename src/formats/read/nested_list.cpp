#include <algorithm>
#include <string>
#include <vector>

#include "formats/read/listed_boards.hpp"
#include "support/message.hpp"

namespace setpiece::formats {
namespace {

bool ends_token(int byte) {
  return byte <= ' ' || byte == ',' || byte == ';' || byte == '[' || byte == ']' || byte == '(' ||
         byte == ')' || byte == '{' || byte == '}';
}

// The first cell fixes the depth of all. The bracket at that depth is a row, and the one round it
// a board. MATLAB's one bracket is both: its rows end at semicolons and at the ends of lines.
class ListReader {
 public:
  explicit ListReader(ListedBoards& boards) : boards_(boards), in_(boards.in) {}

  void read() {
    open_list();
    while (!open_.empty()) step();
  }

 private:
  struct Bracket {
    Location location;
    char closer;
    bool is_call;  // as in np.int64(3), which adds no depth
  };

  void step();
  void push(char closer, bool is_call);
  void open_list();
  void close();
  void take_comma();
  void end_matlab_row();
  void take_token();
  void take_string();
  void take_cell(Location location);
  void expect_depth(std::size_t depth, Location location);
  bool is_cut_short();
  bool is_at_remark();
  void skip_remark();

  ListedBoards& boards_;
  TextStream& in_;
  std::vector<Bracket> open_;
  std::size_t depth_ = 0;
  std::size_t cell_depth_ = 0;  // 0 until known
  std::optional<Location> matlab_row_;
  std::optional<Location> early_remark_;  // before the first cell, where MATLAB would have a row
  bool holds_objects_ = false;
  bool follows_value_ = false;
  std::string token_;
};

void ListReader::step() {
  const int byte = in_.peek();
  if (byte == TextStream::end || (byte == '\n' && is_cut_short())) {
    const auto& [location, closer, is_call] = open_.back();
    throw location.error(message("found no '{}' to close this bracket", closer));
  }
  switch (byte) {
    case '\n': return end_matlab_row();
    case ';':
      if (cell_depth_ != 1) throw in_.location().error("found ';', expected ','");
      in_.get();
      return end_matlab_row();
    case ' ':
    case '\t': in_.get(); return;
    case ',': return take_comma();
    case '[':
    case '(':
    case '{': return open_list();
    case ']':
    case ')':
    case '}': return close();
    case '"':
    case '\'': return take_string();
    default: break;
  }
  byte == '%' || (byte == '#' && is_at_remark()) ? skip_remark() : take_token();
}

// Passes a line's end, and tells whether the next line starts another board.
bool ListReader::is_cut_short() {
  in_.get();
  if (cell_depth_ != 2) return false;
  const std::string_view start = in_.line_start(2);
  return start == "[[" || start == "{\"" || (depth_ == 1 && !start.empty() && is_digit(start[0]));
}

void ListReader::end_matlab_row() {
  if (!matlab_row_) return;
  // Other languages wrap one long list over lines, with a comma at the end of each.
  if (!follows_value_)
    boards_.grid.fail(matlab_row_->error("found one list of cells, expected a list of rows"));
  boards_.end_row(*matlab_row_);
  matlab_row_.reset();
}

// Whether the '#' here starts a remark, and is no cell.
bool ListReader::is_at_remark() {
  if (cell_depth_ != 0) return depth_ < cell_depth_;
  if (depth_ > 1 || !has_word(in_.line_start(longest_title))) return false;
  early_remark_ = in_.location();
  return true;
}

void ListReader::skip_remark() {
  while (in_.peek() != '\n' && in_.peek() != TextStream::end) in_.get();
}

void ListReader::push(char closer, bool is_call) {
  if (open_.size() == deepest_nesting) in_.abandon(found_deep_nesting(in_.location()));
  open_.push_back({in_.location(), closer, is_call});
  depth_ += is_call ? 0 : 1;
  follows_value_ = false;
  in_.get();
}

void ListReader::open_list() {
  const int opener = in_.peek();
  if (opener == '{' && depth_ == 1 && open_.back().closer == ']' && cell_depth_ == 0) {
    holds_objects_ = follows_value_ = true;
    return read_json_board(boards_);
  }
  // The brackets of a type, as in Go's []int{1, 0} or C#'s new int[] {1, 0}.
  if (const std::string_view ahead = opener == '[' ? in_.line_start(3) : "";
      ahead.starts_with("[]") && ahead.size() == 3 && depth_ > 0 &&
      (is_letter(ahead[2]) || is_among(ahead[2], " {"))) {
    while (in_.peek() != '{' && in_.peek() != '\n' && in_.peek() != TextStream::end) in_.get();
    if (in_.peek() != '{') throw in_.location().error("found an empty list, expected cells");
    return;
  }
  if (holds_objects_ || (cell_depth_ > 0 && depth_ >= cell_depth_)) {
    throw in_.location().error("found a list, expected a value like those before it");
  }
  push(opener == '[' ? ']' : opener == '(' ? ')' : '}', false);
}

void ListReader::close() {
  const Bracket bracket = open_.back();
  if (in_.peek() != bracket.closer) {
    throw in_.location().error(
        message("found '{}', expected '{}'", static_cast<char>(in_.peek()), bracket.closer));
  }
  in_.get();
  open_.pop_back();
  follows_value_ = true;
  if (bracket.is_call || holds_objects_) return;
  if (cell_depth_ == 0) throw bracket.location.error("found an empty list, expected cells");
  if (depth_ == cell_depth_) depth_ == 1 ? end_matlab_row() : boards_.end_row(bracket.location);
  if (depth_ + 1 == cell_depth_ || cell_depth_ == 1) boards_.end_board(bracket.location, "");
  --depth_;
}

void ListReader::take_comma() {
  if (!follows_value_ && !boards_.grid.error())
    boards_.grid.fail(in_.location().error("found ',', expected a value before it"));
  follows_value_ = false;
  in_.get();
}

void ListReader::take_token() {
  const Location location = in_.location();
  token_.clear();
  do token_ += static_cast<char>(in_.get());
  while (!ends_token(in_.peek()));
  if (token_.starts_with("//")) return skip_remark();
  if (in_.peek() == '(' && is_letter(token_.front())) return push(')', true);
  if (token_ == "new" || (in_.peek() == '[' && is_letter(token_.front()))) return;  // or vec![
  follows_value_ = true;
  if (open_.back().is_call && token_.starts_with("dtype=")) return;
  if (token_ == "...") throw location.error(explain_no_cell(token_, boards_.grid.alphabet()));
  take_cell(location);
}

void ListReader::take_string() {
  const Location location = in_.location();
  const int mark = in_.get();
  token_.clear();
  for (; in_.peek() != mark; token_ += static_cast<char>(in_.get())) {
    if (in_.peek() == '\n' || in_.peek() == TextStream::end)
      throw location.error("found a quotation that does not end");
  }
  in_.get();
  follows_value_ = true;
  if (depth_ > 1) return take_cell(location);
  expect_depth(2, location);
  boards_.add_row(token_, {location.line, location.column + 1});
}

void ListReader::expect_depth(std::size_t depth, Location location) {
  const bool may_be_row = depth > 1 || open_.back().closer == ']';
  if (cell_depth_ == 0 && may_be_row && !holds_objects_) cell_depth_ = depth;
  if (depth != cell_depth_)
    throw location.error(message("found {}, expected a row in brackets", quote(token_)));
}

void ListReader::take_cell(Location location) {
  expect_depth(depth_, location);
  if (depth_ == 1 && !matlab_row_) matlab_row_ = location;
  if (depth_ == 1 && early_remark_)
    boards_.grid.fail(early_remark_->error(explain_no_cell("#...", boards_.grid.alphabet())));
  if (boards_.grid.error()) return;
  if (const std::optional<int> cell = token_.size() > 1 && is_missing_value(token_)
                                          ? hole_cell
                                          : cell_of(token_, boards_.grid.alphabet())) {
    boards_.add_cell(*cell, location);
  } else {
    boards_.grid.fail(location.error(explain_no_cell(token_, boards_.grid.alphabet())));
  }
}

}  // namespace

void read_nested_list(ListedBoards& boards) { ListReader(boards).read(); }

}  // namespace setpiece::formats

// A 0/1 matrix: a row for each option, and a column for each item. A row is a line, or else a list
// in brackets within one outer list.
#include <optional>
#include <utility>
#include <vector>

#include "cover_problem/table.hpp"
#include "formats/read/cover_words.hpp"
#include "support/message.hpp"

namespace setpiece::formats {
namespace {

// Besides 0 and 1, these are how NumPy, pandas, R and spreadsheets save them.
std::optional<bool> bit_in(std::string_view word) {
  if (word.size() > 2 && word.front() == '"' && word.back() == '"')
    word = word.substr(1, word.size() - 2);
  if (word == "True" || word == "TRUE" || word == "true") return true;
  if (word == "False" || word == "FALSE" || word == "false") return false;
  if (word.front() != '0' && word.front() != '1') return std::nullopt;
  std::string_view fraction = word.substr(1);
  if (fraction.ends_with("e+00") || fraction.ends_with("E+00")) fraction.remove_suffix(4);
  const bool is_whole =
      fraction.empty() ||
      (fraction.front() == '.' && fraction.find_first_not_of('0', 1) == std::string_view::npos);
  return is_whole ? std::optional(word.front() == '1') : std::nullopt;
}

class MatrixReader {
 public:
  static constexpr bool has_comments = false;
  // A tab is one too, so that a spreadsheet's empty cell cannot close up unseen.
  static constexpr bool is_mark(char byte) {
    return byte == ',' || byte == ';' || byte == '\t' || byte == '[' || byte == ']';
  }

  void take_word(std::string_view word, WordPlace /*place*/) {
    if (word == "\t" && form_ == Form::lists) return;
    if (word == "[") return open_list();
    if (word == "]") return close_list();
    if (word == "," || word == ";" || word == "\t") return take_separator(word.front());
    if (form_ == Form::lists && depth_ != 2) throw unexpected(word, "a row in brackets");
    const std::optional<bool> bit = bit_in(word);
    const bool is_packed_row = form_ != Form::lists && cells_ == 0 &&
                               word.find_first_not_of("01") == std::string_view::npos;
    if (!bit && !is_packed_row) {
      if (form_ == Form::unknown) throw no_matrix();
      throw unexpected(word, "0 or 1 in a matrix");
    }
    if (form_ == Form::unknown) form_ = Form::lines;
    bit ? take_cell(*bit) : take_packed_row(word);
  }

  void end_line() {
    if (form_ != Form::lists) end_row();
  }

  CoverProblem finish() {
    if (depth_ > 0) throw InputError("the matrix ends before its last ']'");
    if (width_ == 0) throw no_matrix();
    return std::move(problem_);
  }

 private:
  enum class Form : std::uint8_t { unknown, lines, lists };
  // Between two cells there is one of these, a comma or a semicolon.
  static constexpr char blank = ' ';
  static constexpr char nothing = '0';

  static ParseError no_matrix() { return {1, 1, "found no row of a matrix"}; }
  static InputError unexpected(std::string_view word, std::string_view expected) {
    return InputError{message("found {}, expected {}", cover_problem::quoted(word), expected)};
  }

  void open_list() {
    if (depth_ == 2 || (depth_ == 0 && form_ != Form::unknown))
      throw unexpected("[", "one matrix, as in [[1, 0], [0, 1]]");
    form_ = Form::lists;
    ++depth_;
    separators_ = 0;
  }

  void close_list() {
    if (depth_ == 0 || (depth_ == 2 && cells_ == 0)) throw unexpected("]", "0 or 1 in a matrix");
    if (depth_-- == 2) end_row();
  }

  void take_separator(char mark) {
    ++separators_;
    latest_separator_ = mark == '\t' ? blank : mark;
  }

  void take_cell(bool bit) {
    if (cells_ == 0 && width_ == 0) margin_ = separators_;
    if (cells_ == 0 ? separators_ != margin_ : separators_ > 1)
      throw InputError("the matrix has an empty cell, expected 0 or 1");
    if (cells_ > 0) require_spacing(separators_ > 0 ? latest_separator_ : blank);
    add_cell(bit);
  }

  void take_packed_row(std::string_view digits) {
    require_spacing(nothing);
    for (const char digit : digits) add_cell(digit == '1');
  }

  // Names such as "0,0 0,1" or "00 01" are common in Knuth's format, and must not pass for cells.
  void require_spacing(char spacing) {
    if (spacing_.value_or(spacing) != spacing)
      throw InputError("the cells of the matrix are not all separated in the same way");
    spacing_ = spacing;
  }

  void add_cell(bool bit) {
    if (width_ > 0 && cells_ == width_)
      throw InputError(
          message("the row is longer than the matrix's first, of {}", plural(width_, "cell")));
    if (cells_ == cover_problem::size_limit) throw InputError("a problem has at most 2^30 items");
    if (bit) ones_.push_back(cells_);
    ++cells_;
    separators_ = 0;
  }

  void end_row() {
    separators_ = 0;
    if (cells_ == 0) return;
    if (width_ == 0) problem_ = CoverProblem(width_ = cells_);
    if (cells_ < width_) {
      throw InputError(message("found a row of {}, expected {} as in the matrix's first",
                               plural(cells_, "cell"), width_));
    }
    problem_.add_option(ones_);
    ones_.clear();
    cells_ = 0;
  }

  CoverProblem problem_;
  Form form_ = Form::unknown;
  int depth_ = 0;  // of brackets
  std::optional<char> spacing_;
  std::uint32_t width_ = 0;
  std::size_t margin_ = 0;  // empty cells before each row

  // The row that is being read.
  std::vector<std::uint32_t> ones_;
  std::uint32_t cells_ = 0;
  std::size_t separators_ = 0;  // since the last cell
  char latest_separator_ = blank;
};

}  // namespace

std::unique_ptr<CoverReading> reading_as_matrix() {
  return std::make_unique<CoverWords<MatrixReader>>();
}

}  // namespace setpiece::formats

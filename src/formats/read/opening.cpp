#include "formats/read/opening.hpp"

#include <utf8/checked.h>

#include <algorithm>
#include <string>

#include "formats/read/file_kinds.hpp"
#include "formats/read/one_line.hpp"
#include "formats/read/titles.hpp"
#include "support/message.hpp"

namespace setpiece::formats {
namespace {

constexpr std::size_t opening_bytes = 256;

void refuse_other_kinds(TextStream& in, std::string_view line) {
  const FileKind* kind = find_file_kind(line);
  if (kind == nullptr) return;
  in.abandon(in.location().error(
      message("found {}, which cannot be read: save the board as text, with a row on each line",
              kind->name)));
}

bool is_opener(char byte) { return byte == '[' || byte == '(' || byte == '{'; }

// Nothing; the start of an assignment, a call, a Prolog fact or a notebook's output; or a type.
bool may_precede(std::string_view text, char opener) {
  text = trim(text);
  if (text.empty() || is_among(text.back(), "=(,") || text == "return") return true;
  if (opener == '[') return is_among(text.back(), ":>") || text.ends_with("vec!");
  return opener == '{' && (contains(text, "]") || contains(text, ">") || text.back() == ':');
}

bool is_value(std::string_view token) {
  return !has_word(token) || token.starts_with("np.") || cell_of(token, Alphabet::pieces);
}

// `text` starts with a bracket. "[1, 0]" is only a row, and "[1] Easy" and "[[Notes]]" are titles.
bool opens_rows(std::string_view text) {
  const char outermost = text.front();
  std::size_t depth = 0;
  for (; !text.empty() && is_opener(text.front()); ++depth) {
    text = trim(text.substr(1));
    for (const std::string_view maker : {"array(", "vec!", "new int[]", "new[]", "[]int"}) {
      if (text.starts_with(maker)) text = trim(text.substr(maker.size()));
    }
  }
  if (text.empty() || text.starts_with("//") ||
      (depth == 1 && text.starts_with("# ") && has_word(text)))
    return true;
  if (is_among(text.front(), "\"'")) {
    const std::string_view quoted = text.substr(1, text.find(text.front(), 1) - 1);
    return depth > 1 || (quoted.size() > 1 && has_only(quoted, "0123456789.#*Xx ,"));
  }
  const std::string_view first = text.substr(0, text.find_first_of(" \t,;])}"));
  const std::string_view after = text.substr(first.size());
  if (depth == 1) {  // MATLAB's rows end at a semicolon or at the end of the line
    const auto is_row = [&](Alphabet alphabet) {
      return !read_row(text.substr(0, text.find_first_of(";%")), {}, alphabet).mistake;
    };
    return outermost == '[' && after.find(';') <= after.find(']') &&
           (is_row(Alphabet::pieces) || is_row(Alphabet::dominoes));
  }
  const bool is_label = (after.starts_with("]]") || after.starts_with("))")) &&
                        (has_word(after) || !cell_of(first, Alphabet::dominoes));
  return is_value(first) && !is_label;
}

// `text` follows a brace that starts the line.
bool is_json(std::string_view text, TextStream& in) {
  if (text.empty()) {
    const std::size_t length = in.line_start(opening_bytes).size();
    return !trim(in.next_line_start(length, opening_bytes)).starts_with('{');
  }
  if (text.front() != '"')
    return text.front() == '}' || (is_letter(text.front()) && contains(text, ":"));
  const std::string_view after =
      trim(text.substr(std::min(text.size() - 1, text.find('"', 1)) + 1));
  return !after.starts_with(',') && !after.starts_with('}');
}

}  // namespace

Opening find_opening(TextStream& in) {
  std::string_view line = in.line_start(opening_bytes);
  if (in.location().line == 1) refuse_other_kinds(in, line);
  // Searches for one byte are vectorised, and most lines end here.
  if (!is_among('[', line) && !is_among('(', line) && !is_among('{', line) && !is_among(':', line))
    return {};
  // A lone square bracket may open one row or many, and only the whole line tells.
  if (line.size() == opening_bytes && std::ranges::count(line, '[') == 1 && !is_among('{', line))
    line = in.line_start(longest_title);
  line = line.substr(0, line.find('\0'));
  std::string storage;
  const std::string text(
      plain_text({line.begin(), utf8::find_invalid(line.begin(), line.end())}, 1, storage));
  line = text;
  if (trim(line).starts_with(title_prefix)) return {};
  if (trim(line).starts_with("SAVEFILE:41:")) return {Form::saved_game};
  const std::size_t first = std::min(line.size(), line.find_first_of("[({"));
  if (one_line_form_of(line.substr(0, first)) != OneLineForm::none &&
      is_among('\t', line.substr(0, first)))
    return {};
  for (std::size_t at = 0, characters = 0; at < std::min(line.size(), opening_bytes);
       characters += is_continuation(line[at++]) ? 0 : 1) {
    if (!is_opener(line[at]) || !may_precede(line.substr(0, at), line[at])) continue;
    if (line[at] == '{' && trim(line.substr(0, at)).empty() &&
        is_json(trim(line.substr(at + 1)), in))
      return {Form::json_object, characters};
    if (opens_rows(line.substr(at))) return {Form::nested_list, characters};
  }
  return {};
}

}  // namespace setpiece::formats

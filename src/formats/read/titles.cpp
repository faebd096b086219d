#include "formats/read/titles.hpp"

#include <algorithm>
#include <vector>

#include "formats/read/game_ids.hpp"

namespace setpiece::formats {
namespace {

using Words = std::vector<std::string_view>;

Words words_of(std::string_view text, std::string_view gaps) {
  Words words;
  for (std::size_t at = 0; (at = text.find_first_not_of(gaps, at)) != std::string_view::npos;)
    at += words.emplace_back(text.substr(at, text.find_first_of(gaps, at) - at)).size();
  return words;
}

std::size_t characters_in(std::string_view text) {
  return text.size() - std::ranges::count_if(text, is_continuation);
}

// An x within a word is no wall.
std::size_t packed_cells_in(std::string_view text, Alphabet alphabet) {
  std::size_t cells = 0;
  for (const std::string_view word : words_of(text, " \t")) {
    const bool has_letters = has_word(word);
    cells += std::ranges::count_if(word, [&](char byte) {
      return cell_of({&byte, 1}, alphabet) && !(has_letters && is_letter(byte));
    });
  }
  return cells;
}

// A, B, C, ... or one stem with numbers that count up from 0 or 1.
bool is_sequence(const Words& names) {
  const std::string_view first = names.front();
  const bool are_letters = first == "a" || first == "A";
  if (!are_letters && !first.ends_with('0') && !first.ends_with('1')) return false;
  const std::string stem(first.substr(0, first.size() - 1));
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string name = are_letters ? std::string(1, static_cast<char>(first[0] + index))
                                         : stem + std::to_string(first.back() - '0' + index);
    if (names[index] != name) return false;
  }
  return true;
}

}  // namespace

Likeness likeness_to(RowStyle style, std::string_view text, Alphabet alphabet) {
  if (trim(text).starts_with(title_prefix)) return {};
  std::string storage;
  text = undecorated(text, storage);
  if (style.separator == Separator::none) {
    const std::string_view row = trim(text, " \t,;\"");
    return {characters_in(row) == style.width, 2 * packed_cells_in(row, alphabet) > style.width};
  }
  std::size_t tokens = 0;
  std::size_t fields = 0;
  std::size_t filled_fields = 0;
  for_each_token(text, [&](Token token) {
    tokens += token.text.empty() ? 0 : 1;
    fields += token.starts_field ? 1 : 0;
    filled_fields += token.starts_field && !token.text.empty() ? 1 : 0;
  });
  const bool is_worded = has_word(text);
  // A spreadsheet pads a title of several words with empty fields.
  const bool is_padded = is_worded && filled_fields == 1 && tokens > 1;
  const bool is_as_wide = style.separator == Separator::spaces
                              ? tokens == style.width
                              : fields == style.width && !is_padded;
  const std::size_t cells = std::ranges::count_if(
      words_of(text, " \t,;[](){}\"'"),
      [&](std::string_view word) { return cell_of(word, alphabet).has_value(); });
  const bool is_packed_row = !is_worded && tokens == 1 &&
                             characters_in(trim(text)) == style.width &&
                             2 * packed_cells_in(text, alphabet) > style.width;
  return {is_as_wide || is_packed_row, 2 * cells > style.width};
}

bool is_mistyped_row(const Row& row, std::string_view text) {
  return row.is_numeric || (2 * row.valid > row.filled && !has_word(text));
}

bool holds_board(std::string_view text) {
  if (trim(text).starts_with(title_prefix)) return false;
  const std::string_view list = text.substr(std::min(text.size(), text.find("[[")));
  const bool has_cells = list.find_first_of("0123456789.#") < list.find(']');
  if (has_cells && (contains(list, "],") || contains(list, "] ["))) return true;
  return std::ranges::any_of(words_of(text, " \t,;()<>\"'`"), [](std::string_view word) {
    constexpr std::size_t fewest_pips = 6;  // of double-1
    const std::string_view pips = word.substr(word.find(':') + 1);
    return is_game_id(word) && (!is_digit(word.front()) ||
                                (pips.size() >= fewest_pips && has_only(pips, "0123456789[].")));
  });
}

bool could_be_one_line_board(std::string_view text, Alphabet alphabet) {
  text = trim(text.substr(0, text.find('\t')));
  if (text.starts_with(title_prefix)) return false;
  if (contains(text, "://") && !contains(text, " "))
    return text.find_first_of("?#") != std::string_view::npos;
  const Words parts = words_of(text, "/;");
  return parts.size() > 1 && std::ranges::any_of(parts, [&](std::string_view part) {
           const Row row = read_row(part, {}, alphabet);
           return !row.mistake && row.filled > 1;
         });
}

std::optional<ColumnNames> column_names_in(std::string_view text, Alphabet alphabet,
                                           bool is_over_table_rule) {
  std::string storage;
  Words names;
  bool are_quoted = true;
  for_each_token(undecorated(text, storage), [&](Token token) {
    names.push_back(token.text);
    are_quoted &= token.is_quoted;
  });
  const bool has_corner = names.size() > 1 && names.front().empty();
  if (has_corner) names.erase(names.begin());
  if (std::ranges::count(names, "") > 0) return std::nullopt;
  if (names.front() == "0" || names.front() == "1") {
    // A short run from 1, or with no corner, is far likelier to be a row.
    const bool is_long = names.size() > 2 || (has_corner && names.front() == "0");
    return is_long && is_sequence(names)
               ? std::optional(ColumnNames{names.size(), has_corner, true})
               : std::nullopt;
  }
  const bool is_marked = has_corner || (is_over_table_rule && contains(text, "|"));
  if (names.size() < 2) return std::nullopt;
  if (is_sequence(names) && is_letter(names.front().front()) &&
      (is_marked || are_quoted || !has_word(text)))
    return ColumnNames{names.size(), has_corner, false};
  const auto is_name = [&](std::string_view name) {
    return (has_word(name) || (name.size() > 1 && is_letter(name[0]) && is_digit(name.back()))) &&
           !cell_of(name, alphabet);
  };
  std::ranges::sort(names);
  if (!(is_marked || are_quoted) || !std::ranges::all_of(names, is_name) ||
      std::ranges::adjacent_find(names) != names.end())
    return std::nullopt;
  return ColumnNames{names.size(), has_corner, false, !is_marked};
}

void extend_title(std::string& title, std::string_view line) {
  line = trim(line, " \t,;");
  if (line.size() > 2 && line.front() == '"' && line.find('"', 1) == line.size() - 1)
    line = line.substr(1, line.size() - 2);
  title.append(title.empty() ? "" : " ").append(line);
}

}  // namespace setpiece::formats

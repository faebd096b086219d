#include "formats/read/tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "formats/read/text.hpp"
#include "support/message.hpp"

namespace setpiece::formats {
namespace {

std::optional<int> integer_of(std::string_view token) {
  int value = 0;
  const char* end = token.data() + token.size();
  if (!is_digits(token) || std::from_chars(token.data(), end, value).ec != std::errc()) return {};
  return value;
}

// Any character beyond ASCII, but for Unicode's blocks of symbols, wide forms and emoji.
bool starts_with_letter(std::string_view text) {
  if (static_cast<unsigned char>(text.front()) < 0x80) return is_letter(text.front());
  return !text.starts_with('\xe2') && !text.starts_with("\xef\xbc") &&
         !text.starts_with("\xf0\x9f");
}

}  // namespace

bool is_digits(std::string_view token) {
  return !token.empty() && std::ranges::all_of(token, is_digit);
}

std::optional<int> whole_number_of(std::string_view token) {
  const bool is_negative = token.starts_with('-');
  token.remove_prefix(is_negative ? 1 : 0);
  // The digits are shifted by hand, since a double would round 1.00000000000000001 to a pip.
  int exponent = 0;
  if (const std::size_t mark = token.find_first_of("eE"); mark != std::string_view::npos) {
    const std::string_view power = token.substr(mark + 1);
    const auto value = power.starts_with('+') ? integer_of(power.substr(1)) : std::nullopt;
    if (!value || *value > 9) return std::nullopt;
    exponent = *value;
    token = token.substr(0, mark);
  }
  const std::size_t point = std::min(token.size(), token.find('.'));
  std::string fraction(token.substr(std::min(token.size(), point + 1)));
  fraction.append(exponent, '0');
  if (point == 0 || !has_only(std::string_view(fraction).substr(exponent), "0"))
    return std::nullopt;
  const auto whole = integer_of(std::string(token.substr(0, point)).append(fraction, 0, exponent));
  return whole && is_negative ? -*whole : whole;
}

std::optional<int> cell_of(std::string_view token, Alphabet alphabet) {
  if (alphabet == Alphabet::dominoes) {
    if (token == "#" || token == ".") return hole_cell;
    if (const std::optional<int> pip = integer_of(token)) return pip;
    const std::optional<int> number = whole_number_of(token);
    return number && *number >= hole_cell ? number : std::nullopt;
  }
  if (token == "1") return free_cell;
  if (token == "0") return hole_cell;
  if (token == ".") return dot_cell;
  if (token == "#" || token == "*" || token == "X" || token == "x") return wall_cell;
  if (is_digits(token)) return std::nullopt;  // 01 is two cells
  if (token == "True" || token == "true" || token == "TRUE") return free_cell;
  if (token == "False" || token == "false" || token == "FALSE") return hole_cell;
  const std::optional<int> number = whole_number_of(token);
  if (number == 1) return free_cell;
  return number == 0 ? std::optional(hole_cell) : std::nullopt;
}

std::string explain_no_cell(std::string_view token, Alphabet alphabet) {
  if (token == "...") return "found '...' where cells were left out: print the whole array";
  if (alphabet == Alphabet::pieces && whole_number_of(token) == -1) {
    return message("found {}, which may mean a hole or a wall: write 0 for a hole, or # for a wall",
                   quote(token));
  }
  return message("found {}, expected {}", quote(token), expected_cells(alphabet));
}

std::string_view expected_cells(Alphabet alphabet) {
  return alphabet == Alphabet::dominoes ? "a pip (a whole number) or a hole (# or .)"
                                        : "1 or . (free), 0 (hole), or #, *, X or x (wall)";
}

bool is_missing_value(std::string_view token) {
  constexpr auto names =
      std::to_array<std::string_view>({"nan", "NaN", "NA", "None", "null", "NULL", "nil"});
  return std::ranges::find(names, token) != names.end();
}

bool has_word(std::string_view text) {
  std::size_t start = 0;
  int letters = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (at < text.size() && is_continuation(text[at])) continue;
    if (at < text.size() && starts_with_letter(text.substr(at)) && (text[at] | 0x20) != 'x') {
      if (letters++ == 0) start = at;
      continue;
    }
    if (letters > 1 && !is_missing_value(text.substr(start, at - start))) return true;
    letters = 0;
  }
  return false;
}

std::string_view undecorated(std::string_view text, std::string& storage) {
  const std::string_view body = trim(text);
  if ((body.starts_with('|') || contains(body, " | ")) && !contains(body, ",") &&
      !contains(body, ";")) {
    storage = text;
    std::ranges::replace(storage, '\t', ' ');
    if (body.starts_with('|')) storage[storage.find('|')] = ' ';
    if (body.size() > 1 && body.ends_with('|')) storage[storage.rfind('|')] = ' ';
    std::ranges::replace(storage, '|', ',');
    return storage;
  }
  const bool is_fact = body.ends_with("]).") && body.find('(') < body.find_first_of("[ ");
  const std::size_t kind = is_fact ? 0 : std::string_view("[({").find(body.substr(0, 1));
  if (body.empty() || kind == std::string_view::npos) return text;
  const std::size_t open = text.find("[({"[kind]);
  const std::size_t close = text.find("])}"[kind], open);
  if (close == std::string_view::npos || !has_only(text.substr(close + 1), " \t,).")) return text;
  const std::string_view cells = text.substr(open + 1, close - open - 1);
  if (trim(cells).find_first_of(", ") == std::string_view::npos) return text;  // "[1]" is a label
  storage.assign(open + 1, ' ').append(cells.substr(0, cells.find_last_not_of(", ") + 1));
  std::ranges::replace(storage, '\'', '"');
  return storage;
}

}  // namespace setpiece::formats

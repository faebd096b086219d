#include "formats/read/rules.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "board/domino_rules.hpp"
#include "formats/read/text.hpp"
#include "formats/read/tokens.hpp"
#include "setpiece/read.hpp"
#include "support/message.hpp"

namespace setpiece {
namespace formats {
namespace {

// The numbers of each entry of a list, where an entry has this pattern with a number for each '#'.
// Commas, semicolons and blanks stand between entries.
template <std::size_t Numbers>
std::vector<std::array<int, Numbers>> entries_like(std::string_view pattern, std::string_view text,
                                                   int least, std::string_view example) {
  constexpr std::string_view separators = ",; \t\r\n";
  std::vector<std::array<int, Numbers>> entries;
  const auto pass = [&](std::string_view bytes) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(bytes)));
  };
  for (pass(separators); !text.empty(); pass(separators)) {
    const std::string_view entry = text.substr(0, text.find_first_of(",;"));
    const auto require = [&](bool holds) {
      if (!holds) throw InputError(message("found {}, expected {}", quote(entry), example));
    };
    auto number = entries.emplace_back().begin();
    for (const char wanted : pattern) {
      pass(" ");
      if (wanted == '#') {
        const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), *number);
        require(fault == std::errc() && *number++ >= least);
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
      } else {
        const std::string_view dash = "\u2013";
        const bool is_dash = wanted == '-' && text.starts_with(dash);
        require(is_dash || (!text.empty() &&
                            std::tolower(static_cast<unsigned char>(text.front())) == wanted));
        text.remove_prefix(is_dash ? dash.size() : 1);
      }
    }
    require(text.empty() || separators.find(text.front()) != std::string_view::npos);
  }
  return entries;
}

[[noreturn]] void reject(const Json& value, std::string_view expected) {
  throw InputError(message("found {}, expected {}", describe(value), expected));
}

int whole_number_in(const Json& value) {
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() > INT32_MAX)
    reject(value, "a whole number");
  return value.get<int>();
}

template <class Half>
auto pair_in(const Json& value, Half half_in, std::string_view example) {
  if (!value.is_array() || value.size() != 2) reject(value, example);
  return std::pair(half_in(value[0]), half_in(value[1]));
}

// An array of entries, or text as the option takes it; and an entry may be text too.
template <class Parse, class Read>
auto list_in(const Json& value, Parse parse, Read read) {
  if (value.is_string()) return parse(value.get_ref<const std::string&>());
  if (!value.is_array()) reject(value, "a list");
  decltype(parse("")) list;
  for (const Json& entry : value) {
    if (!entry.is_string()) {
      list.push_back(read(entry));
    } else {
      std::ranges::copy(parse(entry.get_ref<const std::string&>()), std::back_inserter(list));
    }
  }
  return list;
}

std::pair<int, int> pips_from(const Json& value) {
  return pair_in(value, whole_number_in, "two pips, such as [0, 1]");
}

Cell cell_from(const Json& value) {
  const auto [row, column] = pair_in(value, whole_number_in, "a cell, such as [0, 1]");
  return {row, column};
}

Domino domino_from(const Json& value) {
  const auto [first, second] = pair_in(value, cell_from, "two cells, such as [[0, 0], [0, 1]]");
  return {first, second};
}

// In lower case, with letters alone and no plural.
std::string stem_of(std::string_view name) {
  std::string stem;
  for (const unsigned char byte : name) {
    if (std::isalpha(byte) != 0) stem += static_cast<char>(std::tolower(byte));
  }
  if (stem.ends_with('s')) stem.pop_back();
  return stem;
}

// Whatever the key's case and punctuation, and whether or not it is plural.
void take_rule(DominoRules& rules, const std::string& key, const Json& value) {
  const std::string stem = stem_of(key);
  if (stem == "copie" || stem == "copy") {
    rules.copies = whole_number_in(value);
  } else if (stem == "nodouble") {
    if (!value.is_boolean()) reject(value, "true or false");
    rules.no_doubles = value.get<bool>();
  } else if (stem == "set") {
    rules.set = list_in(value, parse_domino_set, pips_from);
  } else if (stem == "given" || stem == "wall") {
    std::ranges::copy(list_in(value, parse_places, domino_from),
                      std::back_inserter(stem == "wall" ? rules.walls : rules.given));
  } else {
    throw InputError("there is no such rule: there are copies, no_doubles, set, given and walls");
  }
}

}  // namespace

bool could_be_rule(const std::string& key, const Json& value) {
  const std::string stem = stem_of(key);
  if (stem == "copie") return value.is_number() && value != 1;
  if (stem == "nodouble") return value == true;
  if (stem != "set" && stem != "given" && stem != "wall") return false;
  if (!value.is_string()) return value.is_array();
  const auto& text = value.get_ref<const std::string&>();
  return text.find_first_of("0123456789") != std::string::npos && !has_word(text);
}

DominoRules rules_from(const Json& object) {
  DominoRules rules;
  for (const auto& [key, value] : object.items()) {
    try {
      if (!value.is_null()) take_rule(rules, key, value);
    } catch (const InputError& error) {
      throw InputError(message("in the rules, at {}: {}", quote(key), error.what()));
    }
  }
  return in_order(std::move(rules));
}

}  // namespace formats

std::vector<std::pair<int, int>> parse_domino_set(std::string_view text) {
  std::vector<std::pair<int, int>> set;
  for (const auto [one, other] : formats::entries_like<2>("#-#", text, 0, "a domino such as 0-1"))
    set.emplace_back(one, other);
  return set;
}

std::vector<Domino> parse_places(std::string_view text) {
  std::vector<Domino> places;
  for (const auto [row, column, other_row, other_column] : formats::entries_like<4>(
           "r#c#-r#c#", text, 1, "two cells such as r1c1-r1c2, counting from 1")) {
    places.push_back({{row - 1, column - 1}, {other_row - 1, other_column - 1}});
  }
  return places;
}

DominoRules parse_rules(std::string_view json) {
  const auto rules = formats::Json::parse(json, nullptr, false);
  if (rules.is_discarded()) throw InputError("the rules are not well-formed JSON");
  return formats::rules_from(rules);
}

}  // namespace setpiece

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "setpiece/picture.hpp"
#include "setpiece/write.hpp"

// The word for each enumerator, in JSON, in flags and in Python. It is empty for any other value.
namespace setpiece {

std::string_view name_of(Piece piece);

constexpr std::string_view name_of(Direction value) {
  switch (value) {
    case Direction::diagonal: return "diagonal";
    case Direction::antidiagonal: return "antidiagonal";
    case Direction::row: return "row";
    case Direction::column: return "column";
    case Direction::block: return "block";
    case Direction::leap_left: return "leap-left";
    case Direction::leap_right: return "leap-right";
    case Direction::leap_down_left: return "leap-down-left";
    case Direction::leap_down_right: return "leap-down-right";
  }
  return {};
}

constexpr std::string_view name_of(Grade value) {
  switch (value) {
    case Grade::trivial: return "trivial";
    case Grade::basic: return "basic";
    case Grade::hard: return "hard";
    case Grade::extreme: return "extreme";
    case Grade::search: return "search";
    case Grade::ambiguous: return "ambiguous";
    case Grade::unsolvable: return "unsolvable";
  }
  return {};
}

constexpr std::string_view name_of(Method value) {
  switch (value) {
    case Method::automatic: return "auto";
    case Method::plain: return "plain";
    case Method::backtrack: return "backtrack";
  }
  return {};
}

constexpr std::string_view name_of(BoardFormat value) {
  switch (value) {
    case BoardFormat::grid: return "grid";
    case BoardFormat::json: return "json";
    case BoardFormat::tatham: return "tatham";
    case BoardFormat::pzpr: return "pzpr";
    case BoardFormat::dlx: return "dlx";
    case BoardFormat::cnf: return "cnf";
  }
  return {};
}

constexpr std::string_view name_of(Language value) {
  switch (value) {
    case Language::english: return "en";
    case Language::korean: return "ko";
  }
  return {};
}

constexpr std::string_view name_of(Step::Action value) {
  switch (value) {
    case Step::Action::attempt: return "try";
    case Step::Action::place: return "place";
    case Step::Action::reject: return "reject";
    case Step::Action::undo: return "undo";
    case Step::Action::solution: return "solution";
  }
  return {};
}

constexpr std::string_view name_of(Step::Reason value) {
  switch (value) {
    case Step::Reason::none: return "none";
    case Step::Reason::attacked: return "attacked";
    case Step::Reason::no_cell: return "no-cell";
    case Step::Reason::covered: return "covered";
    case Step::Reason::used: return "used";
    case Step::Reason::barred: return "barred";
  }
  return {};
}

template <class Enum>
std::vector<Enum> values_of() {
  std::vector<Enum> values;
  for (std::uint8_t next = 0; !name_of(Enum{next}).empty(); ++next) values.push_back(Enum{next});
  return values;
}

template <class Enum>
std::vector<std::string> names_of() {
  std::vector<std::string> names;
  for (const Enum value : values_of<Enum>()) names.emplace_back(name_of(value));
  return names;
}

template <class Enum>
std::optional<Enum> find_named(std::string_view name) {
  for (const Enum value : values_of<Enum>()) {
    if (name_of(value) == name) return value;
  }
  return std::nullopt;
}

/// The grades that are levels of rules, which a puzzle can be made to have.
inline std::vector<std::string> level_names() {
  std::vector<std::string> names = names_of<Grade>();
  std::erase_if(names,
                [](const std::string& name) { return find_named<Grade>(name) > Grade::extreme; });
  return names;
}

}  // namespace setpiece

#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "setpiece/names.hpp"
#include "setpiece/sink.hpp"

// JSON objects made of results and your own fields. They can hold a million cells, so no tree is
// built.
//
//     json_object(field("max", 2), field_if(is_titled, "title", title), placement)
//
// Each part is a field, or a result whose add_fields() lists its own. A value is a number, a bool,
// text, an enumerator with a name, an optional, a pair or range of values, such a result, or a
// function that writes text to a Sink.
namespace setpiece {

template <class Value>
struct Field {
  std::string_view key;  ///< a plain word, which is not escaped
  const Value& value;
  bool is_present;
};

template <class Value>
Field<Value> field(std::string_view key, const Value& value) {
  return {key, value, true};
}
template <class Value>
Field<Value> field_if(bool is_present, std::string_view key, const Value& value) {
  return {key, value, is_present};
}

class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(out) {}
  explicit JsonWriter(Sink& sink) : out_(sink.text), sink_(&sink) {}

  template <class... Parts>
  void object(const Parts&... parts) {
    open('{');
    fields(parts...);
    close('}');
  }

  /// Adds to the object that is open.
  template <class... Parts>
  void fields(const Parts&... parts) {
    (add_fields(*this, parts), ...);
  }

  template <class Value>
  friend void add_fields(JsonWriter& json, const Field<Value>& field) {
    if (!field.is_present) return;
    json.key(field.key);
    json.value(field.value);
  }

  template <class Value>
  void value(const Value& given) {
    if constexpr (std::same_as<Value, bool>) {
      word(given ? "true" : "false");
    } else if constexpr (std::integral<Value>) {
      integer(static_cast<std::int64_t>(given));
    } else if constexpr (std::floating_point<Value>) {
      word(std::to_string(given));
    } else if constexpr (std::is_enum_v<Value>) {
      text(name_of(given));
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
      text(given);
    } else if constexpr (std::invocable<const Value&, Sink&>) {
      text_written_by(given);
    } else if constexpr (std::ranges::range<const Value>) {
      open('[');
      for (const auto& element : given) {
        value(element);
        offer();
      }
      close(']');
    } else {
      object(given);
    }
  }
  template <class Value>
  void value(const std::optional<Value>& maybe) {
    maybe ? value(*maybe) : word("null");
  }
  void value(std::pair<int, int> numbers);
  void value(Cell cell) { value(std::pair(cell.row, cell.column)); }
  void value(const Domino& domino);
  void value(const Line& line);
  /// As decimal text, since counts pass 2^53.
  void value(const Count& count);
  /// As its rows, with null for a hole.
  void value(const DominoBoard& board);

 private:
  void open(char bracket);
  void close(char bracket);
  void key(std::string_view name);
  void word(std::string_view literal);
  void integer(std::int64_t number);
  void text(std::string_view characters);
  void text_written_by(const std::function<void(Sink&)>& write);
  void offer() {
    if (sink_ != nullptr) sink_->offer();
  }

  std::string& out_;
  Sink* sink_ = nullptr;
  bool needs_comma_ = false;
};

template <class... Parts>
std::string json_object(const Parts&... parts) {
  std::string out;
  JsonWriter(out).object(parts...);
  return out;
}

/// The text in quotes, escaped so that it is safe on a terminal too.
std::string json_string(std::string_view text);

/// The fields that docs/json.md lists.
void add_fields(JsonWriter& json, const Placement& placement);
void add_fields(JsonWriter& json, const Step& step);
void add_fields(JsonWriter& json, const Deduction& deduction);
void add_fields(JsonWriter& json, const DominoRules& rules);
void add_fields(JsonWriter& json, const Marginal& marginal);
void add_fields(JsonWriter& json, const DominoBoard& board);

}  // namespace setpiece

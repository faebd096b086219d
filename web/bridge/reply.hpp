#pragma once

#include <optional>
#include <string>

#include "setpiece/json.hpp"
#include "setpiece/setpiece.hpp"

// The page's worker calls these functions with text and numbers, and reads JSON back.
// web/src/engine/protocol.ts gives their types.
#define EXPORTED extern "C" __attribute__((used, visibility("default"))) const char*

namespace setpiece::web {

inline Options within(std::optional<double> seconds = {}) {
  Options options = {.limits = {.memory = std::uint64_t{1} << 30U}};
  if (seconds) options.limits.time = std::chrono::duration<double>(*seconds);
  return options;
}

template <class Enum>
Enum named(const char* name) {
  return find_named<Enum>(name).value();
}

/// The text lasts until the next call.
template <class Work>
const char* reply(Work work) {
  static std::string text;
  try {
    text = work();
  } catch (const ParseError& error) {
    text = json_object(field("fault", "input"), field("reason", error.reason()),
                       field("line", error.line()), field("column", error.column()));
  } catch (const InputError& error) {
    text = json_object(field("fault", "input"), field("reason", error.what()));
  } catch (const LimitReached& error) {
    text = json_object(field("fault", error.limit() == Limit::memory ? "memory" : "time"));
  } catch (const std::bad_alloc&) {
    text = json_object(field("fault", "memory"));
  }
  return text.c_str();
}

}  // namespace setpiece::web

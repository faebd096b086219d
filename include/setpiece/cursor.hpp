#pragma once

#include <functional>
#include <optional>
#include <utility>

namespace setpiece {

/// A lazy sequence. It owns all that it needs, and a copy carries on independently from the same
/// point. The time limit of its Options covers the time spent inside it, over all calls.
template <class Value>
class Cursor {
 public:
  explicit Cursor(std::function<std::optional<Value>()> advance) : advance_(std::move(advance)) {}

  /// The next value, or nothing at the end. A cursor that has thrown throws the same again.
  std::optional<Value> next() { return advance_(); }

 private:
  std::function<std::optional<Value>()> advance_;
};

}  // namespace setpiece

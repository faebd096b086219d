#pragma once

#include <cstddef>
#include <functional>
#include <iterator>
#include <optional>
#include <utility>

namespace setpiece {

/// A lazy sequence, to read with next() or as an input range:
///
///     for (const Layout& layout : list_layouts(board)) { ... }
///
/// It owns all that it needs, and a copy carries on independently from the same point. The time
/// limit of its Options covers the time spent inside it, over all calls.
template <class Value>
class Cursor {
 public:
  explicit Cursor(std::function<std::optional<Value>()> advance) : advance_(std::move(advance)) {}

  /// The next value, or nothing at the end. A cursor that has thrown throws the same again.
  std::optional<Value> next() { return advance_(); }

  /// Holds the value that it last took from its cursor, which must outlive it.
  class Iterator {
   public:
    using value_type = Value;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(Cursor& cursor) : cursor_(&cursor), value_(cursor.next()) {}

    Value& operator*() const { return *value_; }
    Value* operator->() const { return &*value_; }
    Iterator& operator++() {
      value_ = cursor_->next();
      return *this;
    }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return !value_; }

   private:
    Cursor* cursor_;
    mutable std::optional<Value> value_;  // so that a reader may move from it
  };

  /// Takes the next value, so a second loop goes on from where the first one stopped.
  Iterator begin() { return Iterator(*this); }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }

 private:
  std::function<std::optional<Value>()> advance_;
};

}  // namespace setpiece

#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace setpiece {

/// A board, result or request that makes no sense. what() is a sentence for the user.
class InputError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// Text that cannot be read. Lines and columns count from 1, and columns count characters.
class ParseError : public InputError {
 public:
  ParseError(std::int64_t line, std::int64_t column, const std::string& reason);

  [[nodiscard]] std::int64_t line() const { return line_; }
  [[nodiscard]] std::int64_t column() const { return column_; }

  /// what(), without the line and column.
  [[nodiscard]] std::string_view reason() const {
    const std::string_view whole = what();
    return whole.substr(whole.find(':') + 2);
  }

 private:
  std::int64_t line_;
  std::int64_t column_;
};

enum class Limit : std::uint8_t { time, memory, cancelled };

/// Work that was cut short, and so has no answer.
class LimitReached : public std::runtime_error {
 public:
  LimitReached(Limit limit, const std::string& reason) : runtime_error(reason), limit_(limit) {}

  [[nodiscard]] Limit limit() const { return limit_; }

 private:
  Limit limit_;
};

}  // namespace setpiece

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "formats/read/limits.hpp"
#include "formats/read/text.hpp"
#include "setpiece/read.hpp"

namespace setpiece::formats {

ParseError found_deep_nesting(Location location);
ParseError found_long_line(Location location);

/// Chunks of text, taken by the line or by the byte. Only a line that spans chunks is copied.
/// Past a limit it throws ParseError, and is then at its end.
class TextStream {
 public:
  static constexpr int end = -1;

  explicit TextStream(TextSource source) : source_(std::move(source)) {}

  [[nodiscard]] Location location() const { return location_; }
  [[nodiscard]] bool at_end() { return window_.empty() && !extend(); }
  /// Whether reading on would have to wait for the source.
  [[nodiscard]] bool would_wait() const;

  /// The rest of the line, or its first `most` bytes. It stays valid until the next look at the
  /// text.
  std::string_view line_start(std::size_t most);
  std::string_view line();
  /// As line_start(), for the line under this one, which has `length` bytes.
  std::string_view next_line_start(std::size_t length, std::size_t most);
  /// Passes what line() gave, and the line's end.
  void pass_line(std::string_view line);

  /// The next byte, or `end`. Any line end is '\n', and spaces are as plain_text makes them.
  int peek() {
    const bool is_plain = !window_.empty() && window_[0] >= ' ' && window_[0] <= '~';
    if (!is_plain) return peek_unusual();
    peeked_size_ = 1;
    return window_[0];
  }
  /// Passes what peek() gives, and returns it.
  int get();

  /// For fast paths: text that is at hand, from the start of a line. It may be empty.
  std::string_view whole_lines();
  void pass_lines(std::size_t bytes, std::size_t lines) {
    window_.remove_prefix(bytes);
    location_.line += static_cast<std::int64_t>(lines);
    filler_bytes_ += bytes;
    filler_lines_ += lines;
  }

  /// Says that the text so far was no filler.
  void note_progress() { filler_bytes_ = filler_lines_ = 0; }
  /// Reads no more, and throws.
  [[noreturn]] void abandon(const ParseError& error);
  void abandon();
  [[nodiscard]] bool is_abandoned() const { return state_ == State::abandoned; }

 private:
  enum class State : std::uint8_t { open, drained, abandoned };

  bool extend();
  std::string_view line_from(std::size_t start, std::size_t most);
  void pass_line_feed_of_return(std::string_view& next);
  void check_filler();
  int peek_unusual();

  TextSource source_;
  State state_ = State::open;
  std::string_view window_;  // the next text, in a chunk or in joined_
  std::string_view beyond_;  // what is left of the chunk, after a window in joined_
  std::string joined_;
  Location location_;
  std::size_t peeked_size_ = 0;
  bool follows_return_ = false;  // so a line feed here ends no line
  bool has_lone_returns_ = false;
  std::size_t filler_bytes_ = 0;
  std::size_t filler_lines_ = 0;
};

}  // namespace setpiece::formats

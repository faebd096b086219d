#include "formats/read/text_stream.hpp"

#include <utf8/checked.h>
#include <utf8/unchecked.h>

#include <algorithm>
#include <utility>

#include "formats/read/text.hpp"
#include "setpiece/read.hpp"
#include "support/message.hpp"

namespace setpiece {
namespace formats {

ParseError found_deep_nesting(Location location) {
  return location.error(message("found brackets nested past the limit of {}", deepest_nesting));
}

ParseError found_long_line(Location location) {
  return location.error(message("the line is past the limit of {} MiB", longest_line >> 20U));
}

void TextStream::abandon() {
  state_ = State::abandoned;
  window_ = beyond_ = {};
  note_progress();
}

void TextStream::abandon(const ParseError& error) {
  abandon();
  throw ParseError(error);
}

bool TextStream::would_wait() const {
  return state_ == State::open && !contains(beyond_, "\n") &&
         std::ranges::none_of(window_, [](char byte) { return byte == '\n' || byte == '\r'; });
}

// Makes the window longer, unless the text has ended.
bool TextStream::extend() {
  const bool is_joining = !window_.empty();
  if (is_joining) {
    const bool is_in_joined = window_.data() + window_.size() == joined_.data() + joined_.size();
    is_in_joined ? joined_.erase(0, joined_.size() - window_.size()) : joined_.assign(window_);
    window_ = joined_;
  }
  while (beyond_.empty() && state_ == State::open) {
    beyond_ = source_();
    if (beyond_.empty()) state_ = State::drained;
    pass_line_feed_of_return(beyond_);
  }
  if (beyond_.empty()) return false;
  if (is_joining) {
    constexpr std::size_t step = 1U << 16U;
    const std::size_t size =
        std::min({beyond_.size() - 1, step, beyond_.substr(0, step).find('\n')}) + 1;
    // One last growth, so that a line at the limit does not double the buffer again.
    if (joined_.size() + size > std::max(joined_.capacity(), longest_line / 8))
      joined_.reserve(longest_line + 2 * step);
    window_ = joined_.append(beyond_, 0, size);
    beyond_.remove_prefix(size);
    return true;
  }
  window_ = std::exchange(beyond_, {});
  return true;
}

void TextStream::pass_line_feed_of_return(std::string_view& next) {
  if (!follows_return_ || next.empty()) return;
  follows_return_ = false;
  has_lone_returns_ = next.front() != '\n';
  if (!has_lone_returns_) next.remove_prefix(1);
}

void TextStream::check_filler() {
  if (filler_bytes_ <= longest_filler && filler_lines_ <= most_filler_lines) return;
  abandon(
      location_.error(message("found text that adds nothing, past the limit of {} lines or {} MiB",
                              most_filler_lines, longest_filler >> 20U)));
}

std::string_view TextStream::whole_lines() {
  if (window_.empty()) window_ = std::exchange(beyond_, {});
  // Where lines end with returns alone, a search for each line's feed would cross all the text.
  return has_lone_returns_ ? "" : window_;
}

std::string_view TextStream::line_from(std::size_t start, std::size_t most) {
  constexpr std::size_t block_size = 4096;  // bounds the search for a line end that is not in use
  const std::size_t stop = start + most;
  for (std::size_t from = start; from < stop && (from < window_.size() || extend());) {
    const std::string_view block = window_.substr(from, std::min(block_size, stop - from));
    const std::string_view to_feed = block.substr(0, block.find('\n'));
    const std::string_view to_end = to_feed.substr(0, to_feed.find('\r'));
    from += to_end.size();
    // A line with a NUL in it is no text, and may never end.
    if (to_end.size() < block.size() || is_among('\0', block))
      return window_.substr(start, from - start);
  }
  return window_.substr(start, most);
}

std::string_view TextStream::line_start(std::size_t most) {
  check_filler();
  return line_from(0, most);
}

std::string_view TextStream::next_line_start(std::size_t length, std::size_t most) {
  while (window_.size() < length + 2 && extend()) {
  }
  const std::string_view rest = window_.substr(length);
  if (!rest.starts_with('\n') && !rest.starts_with('\r')) return {};
  return line_from(length + (rest.starts_with("\r\n") ? 2 : 1), most);
}

std::string_view TextStream::line() {
  const std::string_view text = line_start(longest_line + 1);
  if (text.size() <= longest_line) return text;
  abandon(found_long_line(location_));
}

void TextStream::pass_line(std::string_view line) {
  const bool has_end = line.size() < window_.size();
  follows_return_ = has_end && window_[line.size()] == '\r';
  pass_lines(line.size() + (has_end ? 1 : 0), 1);
  location_.column = 1;
  pass_line_feed_of_return(window_.empty() ? beyond_ : window_);
}

int TextStream::peek_unusual() {
  for (;; window_.remove_prefix(peeked_size_), filler_bytes_ += peeked_size_) {
    check_filler();
    if (at_end()) return end;
    const auto byte = static_cast<unsigned char>(window_.front());
    peeked_size_ = 1;
    if (byte == '\0') abandon(found_other_encoding(location_.line, location_.column));
    if (byte == '\r') return '\n';
    if (byte < 0xc0) return byte < 0x80 && is_space(byte) ? ' ' : byte;
    const std::size_t size = byte < 0xe0 ? 2 : 3;  // no space is longer
    while (window_.size() < size && extend()) {
    }
    const std::string_view character = window_.substr(0, size);
    if (!utf8::is_valid(character.begin(), character.end())) return byte;
    const char32_t code = utf8::unchecked::peek_next(character.begin());
    if (!is_space(code) && !is_invisible(code)) return byte;
    peeked_size_ = size;
    if (is_space(code)) return ' ';
  }
}

int TextStream::get() {
  const int byte = peek();
  if (byte == '\n') {
    pass_line({});
  } else if (byte != end) {
    window_.remove_prefix(peeked_size_);
    location_.column += is_continuation(static_cast<char>(byte)) ? 0 : 1;
    if (++filler_bytes_ > longest_filler) check_filler();
  }
  return byte;
}

}  // namespace formats

std::string read_short_text(const TextSource& source) {
  std::string text;
  for (std::string_view chunk; !(chunk = source()).empty();) {
    if (text.size() + chunk.size() > formats::longest_short_text) {
      throw InputError(message("is past the limit of {} MiB", formats::longest_short_text >> 20U));
    }
    text += chunk;
    if (formats::is_among('\0', chunk)) break;  // its reader will refuse it, and say where
  }
  return text;
}

}  // namespace setpiece

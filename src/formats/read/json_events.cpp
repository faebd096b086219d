#include "formats/read/json_events.hpp"

#include <cstdint>
#include <iterator>

#include "formats/read/text.hpp"
#include "support/message.hpp"

namespace setpiece::formats {
namespace {

struct JsonCursor {
  TextStream& in;
  std::int64_t first_line;
  Location last;  // of the last byte that the parser asked for
  bool has_ended = false;
};

// The stream as the parser wants it: all copies are one, and one with no cursor is the end.
class JsonBytes {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  explicit JsonBytes(JsonCursor* cursor = nullptr) : cursor_(cursor) {}

  char operator*() const { return static_cast<char>(cursor_->in.peek()); }
  JsonBytes& operator++() {
    TextStream& in = cursor_->in;
    cursor_->last = in.location();
    const bool ends_first_line = in.get() == '\n' && cursor_->last.line == cursor_->first_line;
    cursor_->has_ended = ends_first_line && !may_continue_json(in);
    return *this;
  }
  bool operator==(const JsonBytes& /*end*/) const {
    return cursor_->has_ended |= cursor_->in.peek() == TextStream::end;
  }

 private:
  JsonCursor* cursor_;
};

class JsonRelay {
 public:
  JsonRelay(JsonCursor& cursor, JsonListener& listener) : cursor_(cursor), listener_(listener) {}

  bool null() { return give(nullptr); }
  bool boolean(bool value) { return give(value); }
  bool number_integer(std::int64_t value) { return give(value); }
  bool number_unsigned(std::uint64_t value) { return give(value); }
  bool number_float(double value, const std::string& /*text*/) { return give(value); }
  bool string(std::string& value) { return give(std::move(value)); }
  static bool binary(Json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(empty_object_); }
  bool start_array(std::size_t /*size*/) { return open(empty_array_); }
  bool end_object() { return end_array(); }
  bool end_array() {
    listener_.close(--depth_);
    return true;
  }
  bool key(std::string& name) {
    listener_.key(name, depth_);
    return true;
  }
  [[noreturn]] bool parse_error(std::size_t /*byte*/, const std::string& token,
                                const Json::exception& error) const {
    constexpr int overflow = 406;
    if (error.id == overflow)
      throw cursor_.last.error("found a number in the JSON that is too large");
    // The parser's token may start far back, so only its last character is shown, with what
    // follows.
    const std::string found = token.substr(token.size() - std::min<std::size_t>(token.size(), 1));
    const bool is_cut_short = cursor_.has_ended || cursor_.in.location().line > cursor_.last.line;
    throw cursor_.last.error(
        message("found {}, expected valid JSON",
                is_cut_short ? "the end" : quote(found + std::string(cursor_.in.line_start(32)))));
  }

 private:
  bool give(const Json& value) {
    listener_.value(value, depth_);
    return true;
  }
  bool open(const Json& container) {
    if (depth_ == deepest_nesting) cursor_.in.abandon(found_deep_nesting(cursor_.last));
    listener_.value(container, depth_++);
    return true;
  }

  JsonCursor& cursor_;
  JsonListener& listener_;
  std::size_t depth_ = 0;
  Json empty_array_ = Json::array();
  Json empty_object_ = Json::object();
};

}  // namespace

void read_json_object(TextStream& in, JsonListener& listener) {
  JsonCursor cursor = {in, in.location().line, in.location()};
  JsonRelay relay(cursor, listener);
  Json::sax_parse(JsonBytes(&cursor), JsonBytes(), &relay, Json::input_format_t::json,
                  /*strict=*/false);
}

bool may_continue_json(TextStream& in) {
  return in.peek() != TextStream::end && is_among(static_cast<char>(in.peek()), " \t\n\",[]}");
}

std::string describe(const Json& value) {
  if (value.is_structured()) return value.is_array() ? "an array" : "an object";
  return quote(value.dump());
}

}  // namespace setpiece::formats

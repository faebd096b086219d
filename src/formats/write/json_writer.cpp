#include <utf8/unchecked.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>

#include "setpiece/json.hpp"
#include "support/characters.hpp"
#include "support/message.hpp"

namespace setpiece {

std::string json_string(std::string_view text) {
  const std::string quoted =
      nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  // JSON allows some characters raw that a terminal would obey.
  std::string safe;
  auto copied = quoted.begin();
  for (auto at = copied; at != quoted.end();) {
    const auto start = at;
    const char32_t code = utf8::unchecked::next(at);
    if (!is_control(code) && !is_layout_control(code)) continue;
    safe.append(copied, start) += message("\\u{:04x}", std::uint32_t{code});
    copied = at;
  }
  safe.append(copied, quoted.end());
  return safe;
}

namespace {

// Most of a large result is cells, dominoes and lines, so each is put together on the stack and
// appended in one piece.
class Token {
 public:
  explicit Token(bool& needs_comma) {
    if (std::exchange(needs_comma, true)) add(",");
  }

  Token& add(std::string_view text) {
    size_ += text.copy(&bytes_[size_], text.size());
    return *this;
  }
  Token& add(int number) {
    size_ = std::to_chars(&bytes_[size_], &bytes_.back(), number).ptr - bytes_.data();
    return *this;
  }
  Token& add(Cell cell) { return add("[").add(cell.row).add(",").add(cell.column).add("]"); }
  void append_to(std::string& out) const { out.append(bytes_.data(), size_); }

 private:
  std::array<char, 80> bytes_;  // the longest is a line, of 62
  std::size_t size_ = 0;
};

// Passes text on as the inside of a JSON string.
class EscapingSink final : public Sink {
 public:
  EscapingSink(std::string& buffer, Sink& next) : Sink(buffer), next_(next) {}

  void check() override { next_.check(); }
  [[nodiscard]] std::uint64_t memory() const override { return next_.memory(); }
  void finish() { drain(); }

 protected:
  void drain() override {
    const std::string quoted = json_string(text);
    next_.write(std::string_view(quoted).substr(1, quoted.size() - 2));
    text.clear();
  }

 private:
  Sink& next_;
};

}  // namespace

void JsonWriter::word(std::string_view literal) {
  if (std::exchange(needs_comma_, true)) out_ += ',';
  out_ += literal;
}

void JsonWriter::open(char bracket) {
  if (std::exchange(needs_comma_, false)) out_ += ',';
  out_ += bracket;
}

void JsonWriter::close(char bracket) {
  out_ += bracket;
  needs_comma_ = true;
}

void JsonWriter::key(std::string_view name) {
  open('"');
  out_.append(name).append("\":");
}

void JsonWriter::integer(std::int64_t number) {
  std::array<char, 20> digits;
  word({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

void JsonWriter::text(std::string_view characters) {
  const auto needs_no_escape = [](char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  };
  if (!std::ranges::all_of(characters, needs_no_escape)) return word(json_string(characters));
  open('"');
  out_ += characters;
  close('"');
}

void JsonWriter::text_written_by(const std::function<void(Sink&)>& write) {
  open('"');
  Sink whole(out_);
  std::string buffer;
  EscapingSink escaping(buffer, sink_ == nullptr ? whole : *sink_);
  write(escaping);
  escaping.finish();
  close('"');
}

void JsonWriter::value(const Count& count) {
  open('"');
  if (sink_ == nullptr || count.to_uint64()) {
    out_ += count.to_string();
  } else {
    sink_->write(count);
  }
  close('"');
}

void JsonWriter::value(std::pair<int, int> numbers) {
  Token(needs_comma_).add(Cell{numbers.first, numbers.second}).append_to(out_);
}

void JsonWriter::value(const Domino& domino) {
  Token(needs_comma_)
      .add("[")
      .add(domino.first)
      .add(",")
      .add(domino.second)
      .add("]")
      .append_to(out_);
}

void JsonWriter::value(const Line& line) {
  Token(needs_comma_)
      .add(R"({"direction":")")
      .add(name_of(line.direction))
      .add(R"(","cell":)")
      .add(line.cell)
      .add("}")
      .append_to(out_);
}

void JsonWriter::value(const DominoBoard& board) {
  open('[');
  for (int row = 0; row < board.rows(); ++row) {
    open('[');
    for (int column = 0; column < board.columns(); ++column) {
      const int pip = board.at({row, column});
      pip == DominoBoard::hole ? word("null") : integer(pip);
      offer();
    }
    close(']');
  }
  close(']');
}

}  // namespace setpiece

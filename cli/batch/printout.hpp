#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arguments/request.hpp"
#include "batch/deadline.hpp"
#include "setpiece/sink.hpp"
#include "system/spool.hpp"

namespace setpiece::cli {

/// The buffered output of some consecutive boards, which waits for its turn to be printed.
struct Printout {
  std::string text;
  std::vector<std::string> notes;
  Status status = Status::answered;
  std::size_t boards = 0;
  std::size_t failures = 0;
  /// The text is a placeholder, which keeps several boards aligned and is dropped for a lone one.
  bool is_placeholder = false;
  /// Earlier text, spilled to disk. Without a spool, everything stays in `text`.
  std::optional<Spool> earlier = {};

  /// The most text to hold under a memory limit. A thread has up to 8 printouts in hand, and a
  /// string may take twice its length, so they stay within half. More than 4 MiB gains nothing.
  static std::size_t most_held(std::uint64_t memory) {
    return std::min<std::uint64_t>(memory / 32, 4U << 20U);
  }

  [[nodiscard]] std::uint64_t length() const {
    return text.size() + (earlier ? earlier->size() : 0);
  }
  void shorten_to(std::uint64_t length);
  /// Moves long text to the spool, if it will go.
  void set_aside_if_long(std::uint64_t memory) {
    if (earlier && text.size() >= most_held(memory) && earlier->append(text)) text.clear();
  }
  void write_to(Output& output) const;
};

/// Adds to a printout, within the limits.
class PrintoutSink final : public Sink {
 public:
  PrintoutSink(Printout& printout, const Deadline& deadline, std::uint64_t memory)
      : Sink(printout.text), printout_(printout), deadline_(deadline), memory_(memory) {}

  void check() override { deadline_.check(); }
  [[nodiscard]] std::uint64_t memory() const override { return memory_; }

 protected:
  void drain() override;

 private:
  Printout& printout_;
  const Deadline& deadline_;
  std::uint64_t memory_;
};

}  // namespace setpiece::cli

#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "batch/deadline.hpp"
#include "setpiece/read.hpp"

namespace setpiece::cli {

/// Measures parsing time, as the time between a reader's requests for text, so that waiting for
/// input does not count. Of the boards that one call of the reader returns, only the first can span
/// several chunks of text. The others take under a millisecond, and are not timed.
class ReadingClock {
 public:
  /// Reading stops with LimitReached once one board has taken `limit` seconds.
  explicit ReadingClock(std::optional<double> limit) : limit_(limit) {}

  /// The clock must outlive the result.
  TextSource watch(TextSource source) {
    return [this, source = std::move(source)] {
      spent_ += Deadline::Clock::now() - resumed_;
      const std::string_view chunk = source();
      if (!chunk.empty() && ++chunks_ > 1 && limit_) {
        deadline_in(limit_, Deadline::Seconds(*limit_) - spent_).check();
      }
      resumed_ = Deadline::Clock::now();
      return chunk;
    };
  }

  void start() {
    spent_ = {};
    chunks_ = 0;
    resumed_ = Deadline::Clock::now();
  }
  /// What the first board since start() took.
  [[nodiscard]] Deadline::Seconds first_board() const {
    if (chunks_ <= 1) return {};
    return spent_ + (Deadline::Clock::now() - resumed_);
  }

 private:
  std::optional<double> limit_;
  Deadline::Seconds spent_ = {};
  std::size_t chunks_ = 0;
  Deadline::Clock::time_point resumed_;
};

}  // namespace setpiece::cli

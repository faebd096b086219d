#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "setpiece/count.hpp"

namespace setpiece {

/// Where long text goes. A writer appends to `text`, and calls offer() every so often, between
/// characters. This base lets the text grow, and a derived sink may take it away or stop the
/// writer.
class Sink {
 public:
  explicit Sink(std::string& buffer) : text(buffer), due_(buffer.size() + stretch) {}
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  std::string& text;

  void offer() {
    if (text.size() < due_) return;
    check();
    drain();
    due_ = text.size() + stretch;
  }
  /// Appends and offers, a stretch at a time.
  void write(std::string_view more);
  /// In decimal. The sink may stop a long conversion.
  void write(const Count& count);

  /// Throws if the writer is to stop.
  virtual void check() {}
  /// The bytes that a writer may take for its own work.
  [[nodiscard]] virtual std::uint64_t memory() const { return UINT64_MAX; }

 protected:
  /// May empty `text`.
  virtual void drain() {}

 private:
  // Long enough that draining costs little, and short enough to stay in the cache.
  static constexpr std::size_t stretch = std::size_t{1} << 16U;

  std::size_t due_;
};

/// All that `write(Sink&)` writes.
template <class Write>
std::string text_from(Write write) {
  std::string text;
  Sink sink(text);
  write(sink);
  return text;
}

}  // namespace setpiece

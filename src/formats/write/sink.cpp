#include "setpiece/sink.hpp"

#include "support/long_counts.hpp"

namespace setpiece {

void Sink::write(std::string_view more) {
  while (!more.empty()) {
    std::size_t size = std::min(more.size(), stretch);
    const auto continues_character = [](char byte) { return (byte & 0xc0) == 0x80; };
    while (size < more.size() && continues_character(more[size])) ++size;
    text += more.substr(0, size);
    more.remove_prefix(size);
    offer();
  }
}

void Sink::write(const Count& count) {
  if (count.to_uint64()) return write(count.to_string());
  const Options options = {.limits = {.memory = memory()},
                           .poll = [this](const Progress& /*progress*/) {
                             check();
                             return true;
                           }};
  Meter meter(options);
  write(decimal(count, meter));
}

}  // namespace setpiece

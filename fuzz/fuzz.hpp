#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "setpiece/setpiece.hpp"

/// Each target defines this. It may throw nothing, and calls require() on what must hold.
void fuzz(std::string_view input);

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline setpiece::TextSource in_chunks(std::string_view text, std::size_t size) {
  return [text, size]() mutable {
    const std::string_view chunk = text.substr(0, size);
    text.remove_prefix(chunk.size());
    return chunk;
  };
}

template <class Board>
std::vector<setpiece::Entry<Board>> read_all(const setpiece::BoardReader<Board>& reader) {
  std::vector<setpiece::Entry<Board>> all;
  for (auto some = reader(); !some.empty(); some = reader())
    all.insert(all.end(), some.begin(), some.end());
  return all;
}

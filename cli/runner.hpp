#pragma once

#include <cstdint>
#include <functional>

#include "job.hpp"

namespace setpiece::cli {

enum class Pace : std::uint8_t {
  parallel,   ///< boards share the threads, and print in order
  streamed,   ///< one board at a time, printing as it goes
  collected,  ///< one at a time; only the conclusion is printed, and only if all went well
};

template <class Board>
using Answer = std::function<void(const Board&, Job&)>;

/// Answers every board of the request. One board's failure does not stop the rest.
/// `conclude` may return some last text to print.
template <class Board>
Status for_each_board(const Request& request, Pace pace, const Answer<Board>& answer,
                      const std::function<std::string()>& conclude = {});

}  // namespace setpiece::cli

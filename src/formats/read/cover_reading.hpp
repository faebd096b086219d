#pragma once

#include <memory>
#include <string_view>

#include "setpiece/cover.hpp"

namespace setpiece::formats {

/// One way to read the text of an exact-cover problem. Both calls throw ParseError.
class CoverReading {
 public:
  CoverReading() = default;
  CoverReading(const CoverReading&) = delete;
  CoverReading& operator=(const CoverReading&) = delete;
  virtual ~CoverReading() = default;

  virtual void feed(std::string_view chunk) = 0;
  virtual CoverProblem finish() = 0;
};

std::unique_ptr<CoverReading> reading_as_dlx();
std::unique_ptr<CoverReading> reading_as_matrix();

}  // namespace setpiece::formats

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "arguments/request.hpp"
#include "setpiece/json.hpp"

namespace setpiece::cli {

struct Failure {
  Status status = Status::bad_input;
  std::string reason;
  std::string_view kind;
  std::optional<std::int64_t> line = {};
  std::int64_t column = 0;
  std::optional<MaximumUnsettled> unsettled = {};
};

void add_fields(JsonWriter& json, const Failure& failure);

/// "at least 91, at most 93"
std::string range_of(const MaximumUnsettled& unsettled);

/// Throws LimitReached unless `bytes` are within the limit. `what` names the need, for the message.
void require_memory(double bytes, std::uint64_t limit, std::string_view what);

/// What the exception now being handled means to the user.
Failure current_failure();

}  // namespace setpiece::cli

#include "batch/failure.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <system_error>

#include "system/output.hpp"

namespace setpiece::cli {
namespace {

std::string_view kind_of(const LimitReached& error) {
  return error.limit() == Limit::memory ? "memory" : "time";
}

}  // namespace

Status worse(Status one, Status other) {
  constexpr std::array mildest_first = {Status::answered, Status::negative, Status::out_of_room,
                                        Status::bad_input, Status::internal_error};
  return std::ranges::find(mildest_first, one) < std::ranges::find(mildest_first, other) ? other
                                                                                         : one;
}

void add_fields(JsonWriter& json, const Failure& failure) {
  json.fields(field("error", failure.reason), field("kind", failure.kind));
  if (failure.line) json.fields(field("line", failure.line), field("column", failure.column));
  if (!failure.unsettled) return;
  const std::vector<Cell>& reached = failure.unsettled->reached().cells;
  json.fields(field("at_least", reached.size()), field("at_most", failure.unsettled->bound()),
              field("reached", reached));
}

std::string range_of(const MaximumUnsettled& unsettled) {
  return "at least " + std::to_string(unsettled.reached().cells.size()) + ", at most " +
         std::to_string(unsettled.bound());
}

void require_memory(double bytes, std::uint64_t limit, std::string_view what) {
  if (bytes <= static_cast<double>(limit)) return;
  const auto mebibytes = static_cast<std::uint64_t>(std::ceil(bytes / (1U << 20U)));
  throw LimitReached(Limit::memory,
                     std::string(what) + " needs about " + std::to_string(mebibytes) +
                         " MiB, and the memory limit is " + std::to_string(limit >> 20U) + " MiB");
}

Failure current_failure() {
  try {
    throw;
  } catch (const ParseError& error) {
    return {Status::bad_input, error.what(), "input", error.line(), error.column()};
  } catch (const MaximumUnsettled& error) {
    return {.status = Status::out_of_room,
            .reason = error.what() + ("; the maximum is " + range_of(error)),
            .kind = kind_of(error),
            .unsettled = error};
  } catch (const LimitReached& error) {
    return {Status::out_of_room, error.what(), kind_of(error)};
  } catch (const std::bad_alloc&) {
    return {Status::out_of_room, "the machine ran out of memory", "memory"};
  } catch (const InputError& error) {
    return {Status::bad_input, error.what(), "input"};
  } catch (const OutputError& error) {
    return {Status::bad_input, error.what(), "input"};
  } catch (const std::system_error& refusal) {  // of a file or process that the user named
    return {Status::bad_input, refusal.what(), "input"};
  } catch (const std::exception& error) {
    return {Status::internal_error,
            "internal error, not caused by the input: " + printable(error.what()), "internal"};
  }
}

}  // namespace setpiece::cli

// A problem's text is read both in Knuth's format and as a matrix, and just one must succeed.
// Nearly always the other fails within a few bytes.
#include <optional>
#include <string>
#include <utility>

#include "formats/read/cover_reading.hpp"
#include "formats/read/file_kinds.hpp"
#include "support/message.hpp"

namespace setpiece {
namespace formats {
namespace {

class TrialReading {
 public:
  explicit TrialReading(std::unique_ptr<CoverReading> reading) : reading_(std::move(reading)) {}

  void feed(std::string_view chunk) {
    unless_failed([&] { reading_->feed(chunk); });
  }
  void finish() {
    unless_failed([&] { problem = reading_->finish(); });
  }

  CoverProblem problem;
  std::optional<ParseError> error;

 private:
  void unless_failed(auto step) {
    try {
      if (!error) step();
    } catch (const ParseError& thrown) {
      error = thrown;
    }
  }

  std::unique_ptr<CoverReading> reading_;
};

// The reading that went further is the one that was meant. A matrix wins a tie, once it has begun.
ParseError likelier_error(const ParseError& as_dlx, const ParseError& as_matrix) {
  const auto place_of = [](const ParseError& error) {
    return std::pair(error.line(), error.column());
  };
  const bool has_begun = as_matrix.line() > 1 || as_matrix.column() > 1;
  return has_begun && place_of(as_matrix) >= place_of(as_dlx) ? as_matrix : as_dlx;
}

void refuse_other_file(std::string_view start) {
  const FileKind* kind = find_file_kind(start);
  if (kind == nullptr) return;
  throw ParseError(
      1, 1,
      message("found {}, which is not read: {}", kind->name,
              kind->python_loader.empty()
                  ? "expected Knuth's format or a 0/1 matrix, as text"
                  : message("pass Python's cover what {} gives", kind->python_loader)));
}

}  // namespace
}  // namespace formats

CoverProblem read_cover_problem(const TextSource& source) {
  formats::TrialReading dlx(formats::reading_as_dlx());
  formats::TrialReading matrix(formats::reading_as_matrix());
  std::string start;
  const auto needs_more = [&] {
    return !dlx.error || !matrix.error || start.size() < formats::longest_signature;
  };
  for (std::string_view chunk; needs_more() && !(chunk = source()).empty();) {
    start += chunk.substr(0, formats::longest_signature - start.size());
    formats::refuse_other_file(start);
    dlx.feed(chunk);
    matrix.feed(chunk);
  }
  dlx.finish();
  matrix.finish();
  if (dlx.error && matrix.error) throw formats::likelier_error(*dlx.error, *matrix.error);
  if (!dlx.error && !matrix.error) {
    throw ParseError(
        1, 1,
        "this could be a 0/1 matrix or a line of items and their options: put a "
        "matrix in brackets, as in [[1, 0], [0, 1]], or end the line of items with ' |'");
  }
  return std::move(dlx.error ? matrix.problem : dlx.problem);
}

CoverProblem parse_cover_problem(std::string_view text) {
  return read_cover_problem(source_of(text));
}

}  // namespace setpiece

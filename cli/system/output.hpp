#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "setpiece/write.hpp"
#include "system/descriptor.hpp"
#include "system/interrupt.hpp"

namespace setpiece::cli {

/// The reader of a pipe has closed it, as `head` does. That ends the run, and is no error.
struct PipeClosed {};

/// From now on, text for a closed pipe is dropped and the run goes on. This is for a run with more
/// to give than its text: a verdict in its status, or a file. Opening a file's Output calls it.
void ignore_closed_pipes();

/// A write failed, which ends the whole run.
struct OutputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct NamedText {
  std::string name;
  std::string text;
};

/// Standard output for an empty path; or a file, which appears whole on commit() or not at all.
/// A device, a pipe or an open stream such as /dev/stdout takes the text as it comes.
class Output {
 public:
  explicit Output(const std::string& path);

  void write(std::string_view text);
  void commit();
  /// In place of commit(). It says nothing of standard output, or of a stream that has taken text.
  void report_not_written() const;

  [[nodiscard]] bool would_replace_file() const;
  [[nodiscard]] Colour colour() const { return colour_; }

 private:
  friend void write_set(const std::filesystem::path& folder, const std::vector<NamedText>& files);

  void close();
  void take_name();

  std::string name_ = "standard output";
  std::filesystem::path target_;           // empty for a stream
  std::optional<ProvisionalPath> staged_;  // the file's name until it is whole
  Descriptor file_;
  int descriptor_ = standard_output;
  bool is_named_ = false;
  bool has_given_text_ = false;
  Colour colour_ = Colour::none;
};

void write_whole(const std::string& path, std::string_view text);
/// Writes every file in the folder, which is made if need be; or else changes nothing.
void write_set(const std::filesystem::path& folder, const std::vector<NamedText>& files);

/// A line on standard error, after "setpiece: ".
void report(std::string_view text);
void write_to_standard_error(std::string_view text);

}  // namespace setpiece::cli

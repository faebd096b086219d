#pragma once

#include <filesystem>
#include <list>

#include "system/child.hpp"
#include "system/interrupt.hpp"

// Building one source file, as a judge would.
namespace setpiece::cli {

/// A folder for what a compiler writes. It goes at the end of this object, or on a signal.
class BuildFolder {
 public:
  BuildFolder();
  BuildFolder(const BuildFolder&) = delete;
  BuildFolder& operator=(const BuildFolder&) = delete;
  ~BuildFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// The path of a file in the folder, which a signal will now remove too.
  std::string file(const std::filesystem::path& name);

 private:
  std::filesystem::path path_;
  std::list<ProvisionalPath> contents_;
};

/// ".cpp", ".c", ".py" or ".java" for one source file, whatever the case of its ending, or else
/// empty.
std::string source_kind(const CommandLine& words);

/// ChildRunner::run, with advice in the error for a program that cannot be started.
ChildRun run_or_advise(ChildRunner& runner, const CommandLine& command, std::string_view input,
                       const ChildLimits& limits);

struct Build {
  CommandLine command;
  /// How the user can do the same, once the folder has gone. The first may be empty.
  CommandLine shown_compiler;
  CommandLine shown_command;
};

struct BuildOptions {
  std::uint64_t stack_bytes = 0;
  bool sanitizes = false;
};

/// Both throw InputError if it does not compile, after showing what the compiler said.
Build build_native(ChildRunner& runner, BuildFolder& folder, const std::string& source,
                   const BuildOptions& options);
Build build_java(ChildRunner& runner, BuildFolder& folder, const std::string& source);

}  // namespace setpiece::cli

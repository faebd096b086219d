#include "stress/source.hpp"

#include <algorithm>
#include <cctype>
#include <fstream>
#include <random>
#include <sstream>

#include "setpiece/read.hpp"
#include "stress/text.hpp"
#include "system/input.hpp"
#include "system/output.hpp"
#include "system/progress.hpp"

namespace setpiece::cli {
namespace {

// Leaks are no fault on a judge.
constexpr const char* sanitizer_settings = R"(#ifdef __cplusplus
extern "C"
#endif
const char* __asan_default_options(void) { return "detect_leaks=0:handle_abort=1"; }
)";

CommandLine followed_by(CommandLine first, const CommandLine& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// The system looks for a bare name on PATH alone, so its own words can deny a file that is there.
std::string why_it_cannot_start(const std::string& name, const std::string& error) {
  namespace fs = std::filesystem;
  const fs::path path = name;
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (!fs::is_regular_file(status)) {
    if (path.has_parent_path() || path.has_extension()) return error;
    return error +
           "; it must be installed and on PATH, or else give a program that is already built";
  }
  const std::string start = "cannot start " + printable(name) + ": ";
  const std::string kinds =
      "only a .cpp, .cc, .cxx, .c, .py or .java file with nothing after it is taken as source; for "
      "anything else, give a built program or the command that runs it, as in: -- node mine.js";
  if ((status.permissions() & fs::perms::owner_exec) == fs::perms::none)
    return start + "it is not executable, and " + kinds;
  if (path.has_parent_path()) return error + "; " + kinds;
  return start + "for a program in this folder, write ./" + printable(name) + "; " + kinds;
}

// What the compiler said, if it failed.
std::optional<std::string> compiler_complaint(ChildRunner& runner, const CommandLine& command) {
  constexpr ChildLimits limits = {
      .cpu_time = Seconds(120), .wall_time = Seconds(120), .output = 1U << 24U};
  show_progress("compiling");
  const ChildRun run = run_or_advise(runner, command, "", limits);
  if (run.end == ChildRun::End::exited && run.status == 0) return std::nullopt;
  return run.output + run.errors;
}

[[noreturn]] void refuse_source(const std::string& source, const std::string& complaint) {
  clear_progress();
  write_to_standard_error(excerpt(complaint));
  throw InputError(printable(source) + " does not compile");
}

void write_build_file(const std::string& path, const std::string& text) {
  if (!(std::ofstream(path, std::ios::binary) << text << std::flush))
    throw InputError(printable(path) + ": cannot be written");
}

struct JavaNames {
  std::string package;  // with a dot at its end, if there is one
  std::string public_class = "Main";
  std::string first_class;
};

// Declarations at the top level are taken to be those that start a line.
JavaNames names_in_java(const std::string& text) {
  JavaNames names;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(' ') || line.starts_with('\t')) continue;
    std::istringstream words(line.substr(0, line.find_first_of(";{<")));
    std::string word;
    bool is_public = false;
    while (words >> word && (word == "public" || word == "final"))
      is_public = is_public || word == "public";
    std::string name;
    words >> name;
    if (word == "package") names.package = name + '.';
    if (word != "class" || name.find_first_of("/\\.") != std::string::npos) continue;
    if (is_public) names.public_class = name;
    if (names.first_class.empty()) names.first_class = name;
  }
  return names;
}

}  // namespace

BuildFolder::BuildFolder() {
  const SignalDelay delay;
  std::random_device random;
  try {
    do {
      path_ = std::filesystem::temp_directory_path() / ("setpiece-" + std::to_string(random()));
    } while (!std::filesystem::create_directory(path_));
  } catch (const std::filesystem::filesystem_error& error) {
    throw InputError("cannot make a temporary folder to compile in: " + error.code().message());
  }
  contents_.emplace_back(path_.string());
  std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
}

BuildFolder::~BuildFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string BuildFolder::file(const std::filesystem::path& name) {
  return contents_.emplace_back((path_ / name).string()).c_str();
}

std::string source_kind(const CommandLine& words) {
  std::string ending =
      words.size() == 1 ? std::filesystem::path(words[0]).extension().string() : "";
  std::ranges::transform(ending, ending.begin(), [](unsigned char letter) {
    return static_cast<char>(std::tolower(letter));
  });
  if (ending == ".cc" || ending == ".cxx") return ".cpp";
  return ending == ".cpp" || ending == ".c" || ending == ".py" || ending == ".java" ? ending : "";
}

ChildRun run_or_advise(ChildRunner& runner, const CommandLine& command, std::string_view input,
                       const ChildLimits& limits) {
  try {
    return runner.run(command, input, limits);
  } catch (const InputError& error) {
    if (!std::string_view(error.what()).starts_with("cannot start")) throw;
    throw InputError(why_it_cannot_start(command.front(), error.what()));
  }
}

Build build_native(ChildRunner& runner, BuildFolder& folder, const std::string& source,
                   const BuildOptions& options) {
  const std::string kind = source_kind({source});
  const bool is_c = kind == ".c";
  const Toolchain toolchain = native_toolchain(options.stack_bytes);
  CommandLine flags = followed_by({"-O2", "-DONLINE_JUDGE"}, toolchain.stack_flags);
  const std::string program = folder.file("main" + std::string(toolchain.program_suffix));
  CommandLine hidden = {"-pipe", "-o", program};
  if (options.sanitizes) {
    flags.front() = "-Og";  // more would remove some faulty writes as useless
    flags = followed_by(flags, {"-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                                "-D_GLIBCXX_ASSERTIONS"});
    write_build_file(hidden.emplace_back(folder.file("settings.c")), sanitizer_settings);
  }
  // GCC goes by the case of an ending: to it .C is C++, and .Cpp is no source at all.
  if (!source.ends_with(kind)) flags = followed_by(flags, {"-x", is_c ? "c" : "c++"});
  // Judges offer both of these for C++, and neither takes every program of the other.
  const CommandLine standards =
      is_c ? CommandLine{"-std=gnu11"} : CommandLine{"-std=gnu++17", "-std=gnu++20"};
  const std::string shown_name =
      "a" + std::string(toolchain.program_suffix.empty() ? ".out" : toolchain.program_suffix);
  std::optional<std::string> complaint;
  for (const std::string& standard : standards) {
    const CommandLine compiler =
        followed_by(followed_by({is_c ? "gcc" : "g++", standard}, flags), {source, "-lm"});
    complaint = compiler_complaint(runner, followed_by(compiler, hidden));
    if (!complaint)
      return {{program}, compiler, {(std::filesystem::path(".") / shown_name).string()}};
  }
  refuse_source(source, *complaint);
}

// A judge names the file after its public class, whatever the user called it.
Build build_java(ChildRunner& runner, BuildFolder& folder, const std::string& source) {
  namespace fs = std::filesystem;
  const std::string text = naming(source, [&] { return read_short_text(open_text(source)); });
  const JavaNames names = names_in_java(text);
  const std::string copy = folder.file(names.public_class + ".java");
  write_build_file(copy, text);
  const auto complaint = compiler_complaint(
      runner, {"javac", "-encoding", "UTF-8", "-d", folder.path().string(), copy});
  if (complaint) refuse_source(source, *complaint);
  std::string main_class = names.public_class == "Main" ? names.first_class : names.public_class;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.path())) {
    folder.file(entry.path().lexically_relative(folder.path()));
    if (entry.path().filename() == "Main.class") main_class = "Main";
  }
  const auto java = [](const CommandLine& rest) {
    return followed_by({"java", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1"}, rest);
  };
  const CommandLine command = java({"-cp", folder.path().string(), names.package + main_class});
  // Given a source file, Java runs its first class.
  if (main_class == names.first_class) return {command, {}, java({source})};
  return {command,
          {"javac", "-encoding", "UTF-8", "-d", ".", source},
          java({"-cp", ".", names.package + main_class})};
}

}  // namespace setpiece::cli

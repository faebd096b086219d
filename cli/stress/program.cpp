#include "stress/program.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <fstream>
#include <utility>

#include "stress/text.hpp"
#include "system/input.hpp"
#include "system/output.hpp"
#include "system/progress.hpp"

namespace setpiece::cli {
namespace {

constexpr Seconds fallback_time_limit(2);
constexpr std::uint64_t fallback_stack_mebibytes = 256;
constexpr std::uint64_t most_stack_mebibytes = 1024;  // the JVM takes no more
constexpr int sanitizer_slowdown = 10;

std::string program_name(const CommandLine& words) {
  return std::filesystem::path(words.front()).stem().string();
}

contest::Runtime runtime_of(const CommandLine& words) {
  using contest::Runtime;
  if (const std::string kind = source_kind(words); !kind.empty())
    return kind == ".py" ? Runtime::python : kind == ".java" ? Runtime::jvm : Runtime::native;
  constexpr std::array<std::pair<std::string_view, Runtime>, 9> launchers = {
      {{"python", Runtime::python},
       {"py", Runtime::python},
       {"pypy", Runtime::pypy},
       {"java", Runtime::jvm},
       {"kotlin", Runtime::jvm},
       {"dotnet", Runtime::dotnet},
       {"mono", Runtime::dotnet},
       {"node", Runtime::node},
       {"nodejs", Runtime::node}}};
  std::string name = program_name(words);
  name.erase(name.find_last_not_of("0123456789") + 1);
  const auto launcher =
      std::ranges::find_if(launchers, [&](const auto& each) { return each.first == name; });
  return launcher == launchers.end() ? Runtime::native : launcher->second;
}

bool mentions(const std::string& text, std::string_view words) {
  return text.find(words) != std::string::npos;
}

bool is_source_that_opens_files(const std::string& word) {
  std::error_code ignored;
  if (source_kind({word}).empty() || !std::filesystem::is_regular_file(word, ignored)) return false;
  std::ifstream source(word);
  for (std::string line; std::getline(source, line);) {
    // In Python, open(0) is the standard input.
    if (mentions(line, "freopen") || (mentions(line, "open(") && !mentions(line, "open(0")))
      return true;
  }
  return false;
}

// Such as IndexError or NullPointerException. Python and Java name the one that ended them last.
std::string exception_named_in(const std::string& errors) {
  std::string last;
  std::string word;
  for (const char letter : errors + '\n') {
    if (std::isalpha(static_cast<unsigned char>(letter)) != 0) {
      word += letter;
      continue;
    }
    for (const std::string_view ending : {"Error", "Exception"}) {
      if (word.size() > ending.size() && word.ends_with(ending) && letter != '(' && letter != '.')
        last = word;
    }
    word.clear();
  }
  return last;
}

// Every sanitizer exits with 1, so only its report tells one fault from another.
std::string fault_named_in(const std::string& errors) {
  constexpr std::string_view head = "ERROR: AddressSanitizer: ";
  if (const std::size_t at = errors.find(head); at != std::string::npos) {
    const std::size_t start = at + head.size();
    return printable(errors.substr(start, errors.find_first_of(" :\r\n", start) - start));
  }
  return mentions(errors, ": runtime error: ") ? "undefined behaviour" : exception_named_in(errors);
}

contest::Run judged(ChildRun child) {
  using contest::Verdict;
  contest::Run run = {.output = std::move(child.output),
                      .errors = std::move(child.errors),
                      .seconds = child.cpu_time.count(),
                      .peak_kib = child.peak_kib,
                      .has_read_input = child.has_read_input};
  switch (child.end) {
    case ChildRun::End::stalled: run.ending = Program::stalled; [[fallthrough]];
    case ChildRun::End::out_of_time: run.verdict = Verdict::timeout; break;
    case ChildRun::End::out_of_memory: run.verdict = Verdict::memory; break;
    case ChildRun::End::flooded: run.verdict = Verdict::flood; break;
    case ChildRun::End::crashed:
      run.verdict = Verdict::crash;
      run.ending = child.fault;
      break;
    case ChildRun::End::exited:
      if (child.status == 0) break;
      const std::string fault = fault_named_in(run.errors);
      run.verdict = fault == "OutOfMemoryError" ? Verdict::memory : Verdict::crash;
      run.ending =
          "exit status " + std::to_string(child.status) + (fault.empty() ? "" : ", " + fault);
  }
  return run;
}

}  // namespace

Program::Program(ChildRunner& runner, const CommandLine& words, const Request& request, Role role)
    : runner_(runner),
      runtime_(runtime_of(words)),
      opens_files_(std::ranges::any_of(words, is_source_that_opens_files)) {
  set_limits(request, role);
  build(words, role == Role::submission && request.sanitize);
  if (program_name(build_.command) != "java") return;
  // The JVM ignores the system's stack, and lets garbage grow with the machine's memory. So it is
  // told both limits, and keeps them itself.
  CommandLine flags = {"-Xss" + std::to_string(*limits_.stack >> 20U) + 'm'};
  if (mebibytes_) flags.push_back("-Xmx" + std::to_string(*mebibytes_) + 'm');
  for (CommandLine* command : {&build_.command, &build_.shown_command})
    command->insert(command->begin() + 1, flags.begin(), flags.end());
  limits_.memory.reset();
}

void Program::set_limits(const Request& request, Role role) {
  if (!request.problem.empty()) judge_ = contest::judge_limits(request.problem, runtime_);
  const bool is_sanitized = role == Role::submission && request.sanitize;
  limits_.cpu_time = (judge_.seconds ? Seconds(*judge_.seconds) : fallback_time_limit) *
                     (is_sanitized ? sanitizer_slowdown : 1);
  if (request.time_limit) limits_.cpu_time = Seconds(*request.time_limit);
  limits_.wall_time = 2 * limits_.cpu_time + Seconds(1);

  std::optional<std::uint64_t> mebibytes = request.memory_limit;
  if (!mebibytes) mebibytes = judge_.mebibytes;
  // On a judge the stack may take all of the memory.
  std::uint64_t stack =
      std::min(mebibytes.value_or(fallback_stack_mebibytes), most_stack_mebibytes);
  if (role == Role::helper) stack = std::max(stack, fallback_stack_mebibytes);
  limits_.stack = stack << 20U;
  if (role == Role::helper || is_sanitized || !mebibytes) return;
  mebibytes_ = mebibytes;
  limits_.memory = *mebibytes << 20U;
}

void Program::build(const CommandLine& words, bool sanitizes) {
  const std::string kind = source_kind(words);
  const bool is_c_family = kind == ".cpp" || kind == ".c";
  if (sanitizes && !is_c_family) throw InputError("--sanitize needs one .cpp or .c file after --");
  build_ = {words, {}, words};
  if (kind.empty()) return;
  const std::string source = (words[0].starts_with('-') ? "./" : "") + words[0];
  naming(source, [&] { return open_text(source)(); });
  if (kind == ".py") {
    build_.command = build_.shown_command = {std::string(toolchain().python), source};
    return;
  }
  BuildFolder& folder = folder_.emplace();
  build_ = is_c_family ? build_native(runner_, folder, source, {*limits_.stack, sanitizes})
                       : build_java(runner_, folder, source);
}

contest::Run Program::run(const std::string& input, std::size_t most_output,
                          const std::optional<std::string>& argument) {
  CommandLine command = build_.command;
  if (argument) command.push_back(*argument);
  limits_.output = most_output;
  ChildRun run = run_or_advise(runner_, command, input, limits_);
  if (!std::exchange(has_run_, true)) require_start(run);
  return judged(std::move(run));
}

// An interpreter or a loader that gives up looks like a crash, but for what it says.
void Program::require_start(const ChildRun& run) const {
  if (run.end != ChildRun::End::exited || run.status == 0 || run.has_read_input) return;
  constexpr std::array signs = {"SyntaxError",
                                "IndentationError",
                                "TabError",
                                "No module named",
                                "ClassNotFoundException",
                                "NoClassDefFoundError",
                                "UnsupportedClassVersionError",
                                "public static void main(",
                                "compilation failed",
                                "during initialization of VM",
                                "Could not create the Java Virtual Machine"};
  const auto is_said = [&](std::string_view sign) {
    return mentions(run.errors + run.output, sign);
  };
  const auto is_missing_file = [&](const std::string& word) {
    std::error_code ignored;
    const std::filesystem::path path = word;
    return !word.starts_with('-') && path.has_extension() &&
           !std::filesystem::exists(path, ignored) && is_said(path.filename().string());
  };
  const bool is_shells_refusal = (run.status == 126 || run.status == 127) && !run.errors.empty();
  if (!is_shells_refusal && std::ranges::none_of(signs, is_said) &&
      std::none_of(build_.command.begin() + 1, build_.command.end(), is_missing_file))
    return;
  clear_progress();
  write_to_standard_error(excerpt(run.output + run.errors));
  throw InputError("cannot start " + printable(shell_words(build_.shown_command)) +
                   ": it gave up before it read any input");
}

bool Program::may_have_read_a_file(const contest::Run& run) const {
  constexpr std::array signs = {"FileNotFound", "NoSuchFile", "No such file", "ENOENT"};
  const auto is_said = [&](std::string_view sign) { return mentions(run.errors, sign); };
  return !run.has_read_input && (run.verdict == contest::Verdict::wrong_answer || opens_files_ ||
                                 std::ranges::any_of(signs, is_said));
}

bool Program::needs_stack(const std::string& input, const contest::Run& run) {
  if (runtime_ == contest::Runtime::jvm || run.verdict == contest::Verdict::timeout) return false;
  ChildLimits usual = limits_;
  usual.stack.reset();
  const contest::Run other = judged(runner_.run(build_.command, input, usual));
  return other.verdict == contest::Verdict::crash && other.ending != run.ending;
}

std::string Program::reproduction(const std::string& feed, const std::string& redirection,
                                  bool needs_stack) const {
  std::string command = shell_words(build_.shown_command);
  if (needs_stack)
    command = "(ulimit -s " + std::to_string(*limits_.stack >> 10U) + "; " + command + ')';
  const std::string compiler = shell_words(build_.shown_compiler);
  return (compiler.empty() ? "" : compiler + " && ") + feed + command + redirection;
}

}  // namespace setpiece::cli

#include "system/child.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

#include "system/files.hpp"
#include "system/interrupt.hpp"
#include "system/windows/job.hpp"

namespace setpiece::cli {
namespace {

// The handler of Ctrl-C is an ordinary thread here, so it can take a lock.
std::mutex job_lock;
std::optional<ProcessJob> running_job;

// It keeps the lock, so that the run is never reported as if the program had ended by itself.
void end_running_job() {
  job_lock.lock();
  if (running_job) running_job->end();
}

// An exit code with these bits is an exception that nothing handled.
constexpr DWORD severity_bits = 0xffff0000;
constexpr DWORD error_severity = 0xc0000000;

std::string fault_of(DWORD code) {
  switch (code) {
    case STATUS_ACCESS_VIOLATION: return "Access violation";
    case STATUS_STACK_OVERFLOW: return "Stack overflow";
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return "Division by zero";
    case STATUS_ILLEGAL_INSTRUCTION: return "Illegal instruction";
    case STATUS_STACK_BUFFER_OVERRUN: return "Aborted";
    case STATUS_DLL_NOT_FOUND: return "A DLL that it needs was not found";
    default: return "Exception " + std::to_string(code);
  }
}

Descriptor file_holding(std::string_view text) {
  Descriptor file = create_unnamed();
  require_success(file && write_all(file.get(), text) && seek(file, 0));
  return file;
}

std::uint64_t size_of(const Descriptor& file) {
  LARGE_INTEGER size = {};
  require_success(win32_ok(GetFileSizeEx(handle_of(file.get()), &size)));
  return size.QuadPart;
}

std::string text_in(const Descriptor& file, std::uint64_t offset, std::uint64_t most) {
  std::string text(std::min(size_of(file) - offset, most), '\0');
  require_success(seek(file, offset) && read_available(file.get(), text) == std::ssize(text));
  return text;
}

}  // namespace

// The streams are all files, so the command never waits on them, and nothing need drain them.
struct ChildRunner::State {};

ChildRunner::ChildRunner() { leftovers().processes = end_running_job; }

ChildRunner::~ChildRunner() = default;

// NOLINTNEXTLINE(*-to-static): it has state on other systems
ChildRun ChildRunner::run(const CommandLine& command, std::string_view input,
                          const ChildLimits& limits) {
  constexpr std::chrono::milliseconds look_interval(20);
  constexpr std::uint64_t most_errors = 1U << 28U;  // so that they cannot fill the disk
  const Descriptor in = file_holding(input);
  const Descriptor out = file_holding("");
  const Descriptor errors = file_holding("");
  std::unique_lock lock(job_lock);
  ProcessJob& job =
      running_job.emplace(command, std::array{in.get(), out.get(), errors.get()}, limits.cpu_time);

  ChildRun run;
  std::optional<DWORD> code;
  std::optional<ChildRun::End> limit;
  for (Seconds idle_time = {}; !code && !limit;) {
    const Seconds cpu_before = run.cpu_time;
    lock.unlock();
    code = job.wait(look_interval);
    lock.lock();
    job.measure(run);
    if (run.cpu_time == cpu_before) idle_time += look_interval;
    limit = limit_passed(limits, run, size_of(out));
    if (size_of(errors) > most_errors) limit = ChildRun::End::flooded;
    if (!code && !limit && idle_time > limits.wall_time) limit = ChildRun::End::stalled;
  }
  running_job.reset();

  run.has_read_input = SetFilePointer(handle_of(in.get()), 0, nullptr, FILE_CURRENT) > 0;
  run.output = text_in(out, 0, limits.output + 1);
  constexpr std::uint64_t stretch = 1U << 20U;
  for (std::uint64_t offset = 0; offset < size_of(errors); offset += stretch)
    run.add_errors(text_in(errors, offset, stretch));
  if (limit) {
    run.end = *limit;
  } else if ((*code & severity_bits) == error_severity) {
    run.end = ChildRun::End::crashed;
    run.fault = fault_of(*code);
  } else {
    run.status = static_cast<int>(*code);
  }
  return run;
}

Toolchain native_toolchain(std::uint64_t stack_bytes) {
  return {"python", ".exe", {"-Wl,--stack," + std::to_string(stack_bytes)}, false};
}

}  // namespace setpiece::cli

#include "system/descriptor.hpp"

#include <fcntl.h>

#include <algorithm>

#include "system/windows/console.hpp"
#include "system/windows/handles.hpp"

// Reads and writes go past the C library, which would change line ends and stop at a Ctrl-Z byte.
namespace setpiece::cli {

Descriptor::~Descriptor() {
  if (number_ >= 0) _close(number_);
}

// The C library keeps the first three numbers, even for streams that are missing.
void prepare_standard_streams() {}

bool is_terminal(int descriptor) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(descriptor), &mode) != FALSE &&
         SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

std::ptrdiff_t read_available(int descriptor, std::span<char> buffer) {
  HANDLE handle = handle_of(descriptor);
  if (is_console(handle)) return read_console(handle, buffer);
  for (DWORD size = 0;;) {
    if (!win32_ok(ReadFile(handle, buffer.data(), buffer.size(), &size, nullptr)))
      return errno == EPIPE ? 0 : -1;
    // An empty write to a pipe comes out as an empty read, and leaves the pipe open.
    if (size > 0 || PeekNamedPipe(handle, nullptr, 0, nullptr, nullptr, nullptr) == FALSE)
      return size;
  }
}

bool write_all(int descriptor, std::string_view text) {
  constexpr std::size_t longest_write = 1U << 24U;
  HANDLE handle = handle_of(descriptor);
  if (is_console(handle)) return write_console(handle, text);
  for (DWORD size = 0; !text.empty(); text.remove_prefix(size)) {
    if (!win32_ok(
            WriteFile(handle, text.data(), std::min(text.size(), longest_write), &size, nullptr)))
      return false;
  }
  return true;
}

// Windows sets room aside at each write, and reports nothing at a close.
bool confirm_writes(int /*descriptor*/) { return true; }

}  // namespace setpiece::cli

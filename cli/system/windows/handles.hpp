#pragma once

#include <io.h>
#include <windows.h>

#include <cerrno>
#include <memory>
#include <system_error>

// Between Windows' own calls, and the descriptors and errno that the rest of the program uses.
namespace setpiece::cli {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

inline HANDLE handle_of(int descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));  // NOLINT(*-no-int-to-ptr)
}

/// Passes on a call's result, and where it failed leaves the reason in errno.
bool win32_ok(auto result) {
  if (static_cast<bool>(result)) return true;
  const DWORD reason = GetLastError();
  const std::error_condition known =
      std::system_category().default_error_condition(static_cast<int>(reason));
  errno = known.category() == std::generic_category() ? known.value() : EIO;
  if (reason == ERROR_BROKEN_PIPE || reason == ERROR_NO_DATA || reason == ERROR_PIPE_NOT_CONNECTED)
    errno = EPIPE;
  if (reason == ERROR_INVALID_NAME) errno = EINVAL;
  if (reason == ERROR_SHARING_VIOLATION) errno = EBUSY;
  return false;
}

}  // namespace setpiece::cli

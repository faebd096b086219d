#include "system/windows/console.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <mutex>

#include "system/windows/handles.hpp"

namespace setpiece::cli {
namespace {

// A lead byte's high ones count its character's bytes, and a later byte has just one.
std::size_t whole_characters(std::string_view text) {
  for (std::size_t back = 1; back <= std::min<std::size_t>(3, text.size()); ++back) {
    const std::size_t ones = std::countl_one(static_cast<unsigned char>(text[text.size() - back]));
    if (ones != 1) return ones > back ? text.size() - back : text.size();
  }
  return text.size();
}

}  // namespace

std::wstring widened(std::string_view utf8) {
  const int size = static_cast<int>(utf8.size());
  std::wstring wide(utf8.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size));
  return wide;
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetFileType(handle) == FILE_TYPE_CHAR && GetConsoleMode(handle, &mode) != FALSE;
}

std::ptrdiff_t read_console(HANDLE console, std::span<char> buffer) {
  constexpr std::size_t most_bytes_per_unit = 3;
  constexpr std::size_t longest_line = 8192;
  constexpr wchar_t ctrl_z = 0x1a;
  std::wstring line(std::min(buffer.size() / most_bytes_per_unit, longest_line), L'\0');
  DWORD size = 0;
  // Ctrl-C gives an empty read, which must not pass for the end while its handler is starting.
  while (size == 0) {
    if (!win32_ok(ReadConsoleW(console, line.data(), line.size(), &size, nullptr))) return -1;
  }
  if (line[0] == ctrl_z) return 0;
  return WideCharToMultiByte(CP_UTF8, 0, line.data(), static_cast<int>(size), buffer.data(),
                             static_cast<int>(buffer.size()), nullptr, nullptr);
}

bool write_console(HANDLE console, std::string_view text) {
  static std::mutex turn;
  static std::map<HANDLE, std::string> unwritten;
  const std::scoped_lock lock(turn);
  std::string& bytes = unwritten[console] += text;
  const std::size_t whole = whole_characters(bytes);
  const std::wstring wide = widened({bytes.data(), whole});
  bytes.erase(0, whole);
  DWORD written = 0;
  for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(written)) {
    if (!win32_ok(WriteConsoleW(console, rest.data(), rest.size(), &written, nullptr)))
      return false;
  }
  return true;
}

}  // namespace setpiece::cli

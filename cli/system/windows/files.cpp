#include "system/files.hpp"

#include <string>

#include "system/windows/handles.hpp"

namespace setpiece::cli {
namespace {

namespace fs = std::filesystem;

Descriptor open_file(const fs::path& path, DWORD access, DWORD creation, DWORD flags = 0) {
  constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  HANDLE handle = CreateFileW(path.c_str(), access, share_all, nullptr, creation, flags, nullptr);
  if (win32_ok(handle != INVALID_HANDLE_VALUE))
    return Descriptor(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), 0));
  // Windows says only that access is denied.
  const int reason = errno;
  std::error_code absent;
  errno = reason == EACCES && fs::is_directory(path, absent) ? EISDIR : reason;
  return {};
}

// Empty on a file system that has none.
std::string access_list_of(const fs::path& path) {
  DWORD size = 0;
  GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::string list(size, '\0');
  GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size);
  return list;
}

// With links followed.
fs::path final_path(const Descriptor& file) {
  std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
  path.resize(GetFinalPathNameByHandleW(handle_of(file.get()), path.data(), path.size(), 0));
  require_success(win32_ok(!path.empty()));
  return path;
}

}  // namespace

Descriptor open_to_read(const fs::path& path) {
  return open_file(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN);
}

Descriptor open_standard_input() { return Descriptor(_dup(standard_input)); }

Descriptor create_unnamed() {
  std::wstring folder(MAX_PATH + 1, L'\0');
  std::wstring path = folder;
  if (!win32_ok(GetTempPathW(MAX_PATH, folder.data()) != 0 &&
                GetTempFileNameW(folder.c_str(), L"set", 0, path.data()) != 0))
    return {};
  return open_file(path.c_str(), GENERIC_READ | GENERIC_WRITE, CREATE_ALWAYS,
                   FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
}

bool seek(const Descriptor& file, std::uint64_t offset) {
  return _lseeki64(file.get(), static_cast<std::int64_t>(offset), SEEK_SET) >= 0;
}

bool flush_to_disk(const Descriptor& file) {
  return win32_ok(FlushFileBuffers(handle_of(file.get())));
}

FileId file_id(int descriptor) {
  BY_HANDLE_FILE_INFORMATION facts = {};
  if (GetFileType(handle_of(descriptor)) != FILE_TYPE_DISK ||
      GetFileInformationByHandle(handle_of(descriptor), &facts) == FALSE)
    return std::nullopt;
  return std::pair(facts.dwVolumeSerialNumber,
                   std::uint64_t{facts.nFileIndexHigh} << 32U | facts.nFileIndexLow);
}

FileId file_id(const fs::path& path) {
  // To open a named pipe would use up its connection.
  if (path.native().starts_with(LR"(\\.\pipe\)")) return std::nullopt;
  const Descriptor file = open_file(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
  return file ? file_id(file.get()) : std::nullopt;
}

std::variant<Descriptor, fs::path> find_destination(const fs::path& path) {
  Descriptor file = open_file(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, OPEN_EXISTING);
  require_success(file || errno == ENOENT);
  if (!file) return fs::absolute(path);
  if (GetFileType(handle_of(file.get())) != FILE_TYPE_DISK) return file;  // such as NUL
  return final_path(file);
}

Descriptor create_replacement(const fs::path& fresh, const fs::path& old) {
  constexpr DWORD kept = FILE_ATTRIBUTE_ENCRYPTED | FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
  const DWORD attributes = GetFileAttributesW(old.c_str());
  const bool is_new = attributes == INVALID_FILE_ATTRIBUTES;
  Descriptor file = open_file(fresh, GENERIC_WRITE, CREATE_NEW, is_new ? 0 : attributes & kept);
  if (!file && !is_new && errno == EACCES) return {};
  require_success(static_cast<bool>(file));
  std::string list = access_list_of(old);
  const bool is_alike =
      list.empty() || list == access_list_of(fresh) ||
      SetFileSecurityW(fresh.c_str(), DACL_SECURITY_INFORMATION, list.data()) != FALSE;
  return is_alike ? std::move(file) : Descriptor();
}

}  // namespace setpiece::cli

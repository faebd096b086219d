#include "system/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef SETPIECE_LINUX
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

#include <cstdlib>
#include <cstring>
#include <string>

namespace setpiece::cli {
namespace {

namespace fs = std::filesystem;

Descriptor for_reading(int number) {
#ifdef SETPIECE_LINUX
  if (number >= 0) fcntl(number, F_SETPIPE_SZ, 1 << 20);  // fewer turns with a pipe's writer
#endif
  return Descriptor(number);
}

Descriptor create_unnamed_in(const std::string& folder) {
  std::string path = folder + "/setpiece-XXXXXX";
  Descriptor file(mkostemp(path.data(), O_CLOEXEC));
  if (file) unlink(path.c_str());
  return file;
}

FileId id_in(const struct stat& status) {
  return S_ISREG(status.st_mode) ? FileId({status.st_dev, status.st_ino}) : std::nullopt;
}

Descriptor opened(int number) {
  require_success(number >= 0);
  return Descriptor(number);
}

// False for a mount point, which cannot be renamed over, or if the access list cannot be copied.
bool copy_extended_attributes([[maybe_unused]] int from, [[maybe_unused]] int to) {
#ifdef SETPIECE_LINUX
  struct statx status = {};
  statx(from, "", AT_EMPTY_PATH, 0, &status);
  if ((status.stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0) return false;
  fremovexattr(to, "system.posix_acl_access");  // which the folder may have passed on
  std::string names(XATTR_LIST_MAX + 1, '\0');
  std::string value(XATTR_SIZE_MAX, '\0');
  flistxattr(from, names.data(), XATTR_LIST_MAX);
  for (const char* name = names.c_str(); *name != '\0'; name += std::strlen(name) + 1) {
    const ssize_t size = fgetxattr(from, name, value.data(), value.size());
    const bool is_copied = size >= 0 && fsetxattr(to, name, value.data(), size, 0) == 0;
    if (!is_copied && std::string_view(name).starts_with("system.")) return false;
  }
#endif
  return true;
}

}  // namespace

Descriptor open_to_read(const fs::path& path) {
  return for_reading(open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

Descriptor open_standard_input() { return for_reading(dup(standard_input)); }

// /tmp is often memory, so it comes last.
Descriptor create_unnamed() {
  const char* chosen = std::getenv("TMPDIR");
  if (chosen != nullptr && *chosen != '\0') return create_unnamed_in(chosen);
  Descriptor file = create_unnamed_in("/var/tmp");
  return file ? std::move(file) : create_unnamed_in("/tmp");
}

bool seek(const Descriptor& file, std::uint64_t offset) {
  return lseek(file.get(), static_cast<off_t>(offset), SEEK_SET) >= 0;
}

// EINVAL comes from a file system that has nothing to flush to.
bool flush_to_disk(const Descriptor& file) { return fsync(file.get()) == 0 || errno == EINVAL; }

FileId file_id(int descriptor) {
  struct stat status = {};
  return fstat(descriptor, &status) == 0 ? id_in(status) : std::nullopt;
}

FileId file_id(const fs::path& path) {
  struct stat status = {};
  return stat(path.c_str(), &status) == 0 ? id_in(status) : std::nullopt;
}

std::variant<Descriptor, fs::path> find_destination(const fs::path& path) {
  const fs::file_status status = fs::status(path);  // throws for a loop of links
  fs::path end = "." / path;
  for (; is_symlink(end); end = end.parent_path() / read_symlink(end)) {
    // A link in /proc stands for an open file, not a path. A copy of one's own keeps its position.
    const fs::path folder = canonical(end.parent_path());
    if (!folder.native().starts_with("/proc/") || folder.filename() != "fd") continue;
    return opened(folder.native().starts_with("/proc/" + std::to_string(getpid()) + '/')
                      ? fcntl(std::stoi(end.filename()), F_DUPFD_CLOEXEC, 0)
                      : open(end.c_str(), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC));
  }
  if (!exists(status) || is_regular_file(status)) return end;
  return opened(open(end.c_str(), O_WRONLY | O_NOCTTY | O_CLOEXEC));
}

Descriptor create_replacement(const fs::path& fresh, const fs::path& old) {
  constexpr int new_file = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
  const Descriptor model(open(old.c_str(), O_WRONLY | O_CLOEXEC));
  if (!model && errno == ENOENT) return opened(open(fresh.c_str(), new_file, 0666));
  struct stat wanted = {};
  require_success(model && fstat(model.get(), &wanted) == 0);
  errno = EACCES;
  require_success((wanted.st_mode & 0222) != 0);  // read-only, even to root

  const int number = open(fresh.c_str(), new_file, 0600);
  if (number < 0 && (errno == EACCES || errno == EROFS)) return {};
  Descriptor file = opened(number);
  // FAT refuses these calls but gives every file the same values, so only the outcome counts.
  [[maybe_unused]] const int refused = fchown(number, wanted.st_uid, wanted.st_gid);
  if (!copy_extended_attributes(model.get(), number)) return {};
  fchmod(number, wanted.st_mode);
  struct stat got = {};
  fstat(number, &got);
  const bool is_alike =
      got.st_uid == wanted.st_uid && got.st_gid == wanted.st_gid && got.st_mode == wanted.st_mode;
  return is_alike ? std::move(file) : Descriptor();
}

}  // namespace setpiece::cli

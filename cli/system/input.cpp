#include "system/input.hpp"

#include <array>
#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>

#include "setpiece/write.hpp"
#include "system/files.hpp"

namespace setpiece::cli {
namespace {

// Plain reads into one buffer that stays in the processor's cache beat mapping the file, and serve
// pipes in the same way.
class InputFile {
 public:
  explicit InputFile(const std::string& path)
      : descriptor_(path == "-" ? open_standard_input() : open_to_read(path)) {
    if (!descriptor_) throw failure();
  }

  std::string_view next_chunk() {
    const std::ptrdiff_t size = read_available(descriptor_.get(), buffer_);
    if (size < 0) throw failure();
    return {buffer_.data(), static_cast<std::size_t>(size)};
  }

 private:
  static InputError failure() {
    return InputError{"cannot be read: " + std::generic_category().message(errno)};
  }

  Descriptor descriptor_;
  alignas(64) std::array<char, 1U << 17U> buffer_;
};

}  // namespace

TextSource open_text(const std::string& path) {
  return [file = std::make_shared<InputFile>(path)] { return file->next_chunk(); };
}

std::string peek(TextSource& text, std::size_t size) {
  std::string start;
  for (std::string_view chunk; start.size() < size && !(chunk = text()).empty();) start += chunk;
  text = [start, rest = start.size() < size ? source_of("") : std::move(text),
          is_read = false]() mutable {
    return std::exchange(is_read, true) ? rest() : std::string_view(start);
  };
  return start;
}

std::string display_name(const std::string& path) {
  return path == "-" ? "standard input" : printable(path);
}

}  // namespace setpiece::cli

#include "system/spool.hpp"

#include <algorithm>
#include <string>

#include "system/files.hpp"

namespace setpiece::cli {

bool Spool::append(std::string_view text) {
  if (!file_) file_ = std::make_shared<Descriptor>(create_unnamed());
  is_refused_ = is_refused_ || !*file_ || !seek(*file_, size_) || !write_all(file_->get(), text);
  if (!is_refused_) size_ += text.size();
  return !is_refused_;
}

void Spool::write_to(Output& output) const {
  constexpr std::uint64_t stretch = 1U << 17U;  // stays in the cache
  std::string buffer;
  for (std::uint64_t offset = 0; offset < size_; offset += buffer.size()) {
    buffer.resize(std::min(size_ - offset, stretch));
    if (!seek(*file_, offset) || read_available(file_->get(), buffer) != std::ssize(buffer))
      throw OutputError("the temporary file that holds an answer cannot be read");
    output.write(buffer);
  }
}

}  // namespace setpiece::cli

#include "system/output.hpp"

#include <cstdlib>
#include <forward_list>
#include <list>
#include <mutex>
#include <random>

#include "system/files.hpp"
#include "system/progress.hpp"

namespace setpiece::cli {
namespace {

namespace fs = std::filesystem;

constinit std::atomic<bool> ignores_closed_pipes = false;

// Puts the name on the system's refusal.
template <class Step>
void writing(const std::string& name, Step step) {
  try {
    step();
  } catch (const std::system_error& refusal) {
    throw OutputError(name + ": cannot be written: " + refusal.code().message());
  }
}

std::string unused_name_beside(const fs::path& path) {
  std::random_device random;
  const std::uint64_t number = std::uniform_int_distribution<std::uint64_t>()(random);
  return (path.parent_path() / (".setpiece-" + std::to_string(number) + ".part")).string();
}

}  // namespace

void ignore_closed_pipes() { ignores_closed_pipes = true; }

Output::Output(const std::string& path) : is_named_(!path.empty()) {
  if (path.empty()) {
    const char* no_colour = std::getenv("NO_COLOR");
    if (is_capable_terminal(standard_output) && (no_colour == nullptr || *no_colour == '\0'))
      colour_ = Colour::ansi;
    return;
  }
  name_ = printable(path);
  for (const int stream : {standard_output, standard_error}) {
    descriptor_ = stream;
    if (file_id(stream) && file_id(stream) == file_id(path)) return;
  }
  writing(name_, [&] {
    auto destination = find_destination(path);
    if (auto* stream = std::get_if<Descriptor>(&destination)) return std::swap(file_, *stream);
    target_ = std::get<fs::path>(destination);
    const SignalDelay delay;
    file_ = create_replacement(staged_.emplace(unused_name_beside(target_)).c_str(), target_);
  });
  if (!file_) {
    throw OutputError(name_ + ": cannot be replaced whole, as it is another user's, a mount " +
                      "point or in a read-only folder; write into it with > instead");
  }
  descriptor_ = file_.get();
  if (staged_) ignore_closed_pipes();
}

void Output::write(std::string_view text) {
  if (text.empty()) return;
  if (!staged_) {
    clear_progress();
    has_given_text_ = true;
  }
  if (write_all(descriptor_, text)) return;
  if (errno != EPIPE) writing(name_, [] { require_success(false); });
  if (!ignores_closed_pipes) throw PipeClosed();
}

// Without the flush, a crash soon after the rename could leave an empty file in the old one's
// place.
void Output::close() {
  writing(name_,
          [&] { require_success(staged_ ? flush_to_disk(file_) : confirm_writes(descriptor_)); });
  file_ = Descriptor();
}

void Output::take_name() {
  if (staged_) writing(name_, [&] { fs::rename(staged_->c_str(), target_); });
}

void Output::commit() {
  clear_progress();
  close();
  take_name();
}

bool Output::would_replace_file() const { return staged_ && file_id(target_); }

void Output::report_not_written() const {
  if (!is_named_ || has_given_text_) return;
  report(name_ + ": not written" + (would_replace_file() ? ", so the file is as it was" : ""));
}

void write_whole(const std::string& path, std::string_view text) {
  Output output(path);
  output.write(text);
  output.commit();
}

void write_set(const fs::path& folder, const std::vector<NamedText>& files) {
  std::forward_list<ProvisionalPath> created;  // the newest first, so that folders go last
  writing(printable(folder.string()), [&] {
    const SignalDelay delay;
    for (fs::path reached; const fs::path& part : folder) {
      reached /= part;
      if (reached.has_relative_path() && create_directory(reached))
        created.emplace_front(reached.string());
    }
  });
  std::list<Output> outputs;
  for (const auto& [name, text] : files) {
    outputs.emplace_back((folder / name).string()).write(text);
    outputs.back().close();
  }
  // Each old file waits under another name until every new one is in place.
  const SignalDelay delay;
  std::list<std::pair<ProvisionalPath, fs::path>> displaced;
  try {
    for (Output& output : outputs) {
      const fs::path& target = output.target_;
      if (file_id(target)) {
        const std::string aside = unused_name_beside(target);
        writing(output.name_, [&] { fs::rename(target, aside); });
        displaced.emplace_back(aside, target);
      } else if (output.staged_) {
        created.emplace_front(target.string());
      }
      output.take_name();
    }
  } catch (const std::exception&) {
    for (std::error_code ignored; auto& [aside, target] : displaced) {
      aside.keep();  // so that the old contents survive even if this rename fails
      fs::rename(aside.c_str(), target, ignored);
    }
    throw;
  }
  for (ProvisionalPath& path : created) path.keep();
}

void report(std::string_view text) {
  write_to_standard_error("setpiece: " + std::string(text) + '\n');
}

void write_to_standard_error(std::string_view text) {
  clear_progress();
  // A long text may go in several writes, which another thread's must not come between.
  static std::mutex turn;
  const std::scoped_lock lock(turn);
  write_all(standard_error, text);
}

}  // namespace setpiece::cli

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "formats/read/cover_reading.hpp"

namespace setpiece::formats {

struct WordPlace {
  std::int64_t line = 1;
  std::int64_t column = 1;
};

/// Cuts a problem's text into words, and leaves out blank lines. Only a word that spans chunks is
/// copied, so a line may be of any length.
///
/// The Reader has take_word(word, place), end_line() and finish(), whose InputError is given a
/// place here. Its is_mark(byte) names the bytes that are words by themselves, and its has_comments
/// says whether a line that starts with '|' is left out.
template <class Reader>
class CoverWords final : public CoverReading {
 public:
  void feed(std::string_view chunk) override {
    placing_errors([&] { scan(chunk.data(), chunk.data() + chunk.size()); });
  }

  CoverProblem finish() override {
    feed("\n");
    return placing_errors([&] { return reader_.finish(); });
  }

 private:
  static constexpr std::size_t longest_run = 4096;
  static constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  // Pasted text brings these: the no-break, ideographic and zero-width spaces.
  static constexpr std::array<std::string_view, 4> wide_blanks = {"\xc2\xa0", "\xe3\x80\x80",
                                                                  "\xe2\x80\x8b", byte_order_mark};

  template <class Step>
  std::invoke_result_t<Step> placing_errors(Step step) {
    try {
      return step();
    } catch (const ParseError&) {
      throw;
    } catch (const InputError& error) {
      throw ParseError(line_, column_, error.what());
    }
  }

  // A run is the bytes between two ASCII blanks or marks.
  void scan(const char* at, const char* const end) {
    while (at != end) {
      const char* const start = at;
      unsigned all_bits = 0;
      for (; at != end && static_cast<unsigned char>(*at) > ' ' && !Reader::is_mark(*at); ++at) {
        all_bits |= static_cast<unsigned char>(*at);
      }
      const std::string_view run(start, static_cast<std::size_t>(at - start));
      if (at != end && *at == '\0') {
        throw InputError("the text is in another encoding, such as UTF-16: save it as UTF-8");
      }
      if (!run.empty()) follows_return_ = false;
      if (!is_comment_) take_run(run, all_bits < 0x80, at != end);
      if (at != end) end_run(*at++);
    }
  }

  void take_run(std::string_view run, bool is_ascii, bool is_whole) {
    if (partial_.empty() && is_ascii && is_whole && run.size() <= longest_run) {
      take_word(run);
      column_ += std::ssize(run);
      return;
    }
    partial_.append(run.substr(0, longest_run + 1 - partial_.size()));
    if (partial_.size() > longest_run) {
      if (!starts_comment(partial_)) throw InputError("a word is past the limit of 4096 bytes");
      is_comment_ = true;
    } else if (is_whole) {
      split_at_wide_blanks(partial_);
    } else {
      return;
    }
    partial_.clear();
  }

  void split_at_wide_blanks(std::string_view run) {
    while (!run.empty() && !is_comment_) {
      std::string_view word = run;
      std::string_view blank;
      for (const std::string_view wide : wide_blanks) {
        if (const std::size_t at = word.find(wide); at != std::string_view::npos) {
          word = word.substr(0, at);
          blank = wide;
        }
      }
      take_word(word);
      column_ += std::ranges::count_if(word, [](char byte) { return (byte & 0xc0) != 0x80; });
      if (!blank.empty() && blank != byte_order_mark) ++column_;
      run.remove_prefix(word.size() + blank.size());
    }
  }

  [[nodiscard]] bool starts_comment(std::string_view word) const {
    return Reader::has_comments && !has_words_ && word.front() == '|';
  }

  void take_word(std::string_view word) {
    if (word.empty()) return;
    is_comment_ = starts_comment(word);
    if (is_comment_) return;
    has_words_ = true;
    reader_.take_word(word, {line_, column_});
  }

  void end_run(char byte) {
    constexpr char dos_end_of_file = 0x1a;
    if (Reader::is_mark(byte)) {
      take_word({&byte, 1});
      ++column_;
    } else if (byte == '\n' || byte == '\r') {
      if (has_words_) reader_.end_line();
      if (byte == '\r' || !follows_return_) ++line_;
      column_ = 1;
      has_words_ = is_comment_ = false;
    } else if (byte == ' ' || byte == '\t' || byte == '\v' || byte == '\f' ||
               byte == dos_end_of_file) {
      ++column_;
    } else if (!is_comment_) {
      throw InputError("found a control character, expected text");
    }
    follows_return_ = byte == '\r';
  }

  Reader reader_;
  std::string partial_;
  std::int64_t line_ = 1;
  std::int64_t column_ = 1;  // of the run in hand
  bool has_words_ = false;
  bool is_comment_ = false;
  bool follows_return_ = false;
};

}  // namespace setpiece::formats

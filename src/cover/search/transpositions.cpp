#include "cover/search/transpositions.hpp"

#include <algorithm>

namespace setpiece::cover {
namespace {

// A larger table falls out of the processor's caches, and a search mostly meets its recent nodes.
constexpr std::size_t first_entries = 1U << 11U;
constexpr std::size_t most_entries = 1U << 15U;
// The table is judged after this many lookups, and pays if one in so many is a hit.
constexpr std::uint64_t lookups_to_judge = 1500;
constexpr std::uint64_t most_lookups_per_hit = 12;
// Each rest is twice as long as the last, up to this.
constexpr std::uint32_t longest_rest = 64;

}  // namespace

void Transpositions::fit(std::size_t words, double bytes) {
  // Keys only widen, so that searches of different widths share the table without clearing it.
  const std::size_t key_words = std::clamp(words, key_words_, most_key_words);
  const double fitting = bytes / static_cast<double>(sizeof(Word) * (1 + key_words));
  most_size_ = static_cast<std::size_t>(std::clamp(fitting, 0.0, double{most_entries}));
  if (key_words == key_words_ && size_ <= most_size_) return;
  key_words_ = key_words;
  entries_ = std::vector<Word>();
  size_ = 0;
  is_awake_ = false;
}

std::uint64_t Transpositions::new_generation() {
  generation_ += most_count + 1;
  if (generation_ == 0) {
    std::ranges::fill(entries_, 0);
    generation_ = most_count + 1;
  }
  return generation_;
}

bool Transpositions::review() {
  const auto grow = [&] {
    size_ = std::min(std::max(4 * size_, first_entries), most_size_);
    entries_.assign(size_ * (1 + key_words_), 0);
  };
  if (!is_awake_) {
    if (rest_left_ > 0) return --rest_left_, false;
    if (size_ == 0) grow();
    is_awake_ = size_ > 0;
    return is_awake_;
  }
  if (lookups_ < lookups_to_judge) return false;
  is_awake_ = hits_ * most_lookups_per_hit >= lookups_;
  rest_ = is_awake_ ? 1 : std::min(2 * rest_, longest_rest);
  rest_left_ = is_awake_ ? 0 : rest_;
  if (is_awake_ && size_ < most_size_) grow();
  lookups_ = hits_ = 0;
  return false;
}

}  // namespace setpiece::cover

#pragma once

#include <algorithm>
#include <span>

#include "support/bits.hpp"

// Multiword arithmetic in place, on numbers of base 2^64 with the least significant word first.
// Count is built on it, and tables of many numbers of one length use it directly.
namespace setpiece {

using DoubleWord = __uint128_t;

/// Returns the low word of one * other + addend + carry, and leaves the high word in `carry`.
inline Word multiply_add(Word one, Word other, Word addend, Word& carry) {
  const DoubleWord sum = DoubleWord{one} * other + addend + carry;
  carry = static_cast<Word>(sum >> 64U);
  return static_cast<Word>(sum);
}

/// `sum` is as long as `term` or one word longer, and has room for the result.
inline void add_words(std::span<Word> sum, std::span<const Word> term) {
  if (sum.size() == 1) {
    sum[0] += term[0];
    return;
  }
  Word carry = 0;
  for (std::size_t word = 0; word < term.size(); ++word) {
    const Word partial = sum[word] + term[word];
    sum[word] = partial + carry;
    carry = Word{partial < term[word]} + Word{sum[word] < partial};
  }
  if (sum.size() > term.size()) sum.back() += carry;
}

/// Both have one length, and `term` is no greater.
inline void subtract_words(std::span<Word> from, std::span<const Word> term) {
  Word borrow = 0;
  for (std::size_t word = 0; word < from.size(); ++word) {
    const Word partial = from[word] - term[word];
    const Word next_borrow = Word{from[word] < term[word]} + Word{partial < borrow};
    from[word] = partial - borrow;
    borrow = next_borrow;
  }
}

/// Both have one length.
inline bool is_less(std::span<const Word> one, std::span<const Word> other) {
  return std::lexicographical_compare(one.rbegin(), one.rend(), other.rbegin(), other.rend());
}

/// One row of a long multiplication: adds words * factor to as many words of `sum`. Returns the
/// carry out of the last.
inline Word add_multiple(Word* sum, std::span<const Word> words, Word factor) {
  Word carry = 0;
  for (const Word word : words) {
    *sum = multiply_add(word, factor, *sum, carry);
    ++sum;
  }
  return carry;
}

/// Adds one * other to `sum`, which is longer than both together.
inline void add_product(Word* sum, std::span<const Word> one, std::span<const Word> other) {
  for (const Word factor : one) {
    Word carry = add_multiple(sum, other, factor);
    for (Word* above = sum++ + other.size(); carry != 0; ++above)
      carry = __builtin_add_overflow(*above, carry, above) ? 1 : 0;
  }
}

/// Keeps one word at least.
inline std::span<const Word> without_leading_zeros(std::span<const Word> number) {
  while (number.size() > 1 && number.back() == 0) number = number.first(number.size() - 1);
  return number;
}

}  // namespace setpiece

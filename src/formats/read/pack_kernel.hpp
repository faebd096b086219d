// Packs a row's text into bits. each_target.hpp includes this once for each instruction set.
namespace pack_kernel {

using formats::CleanRow;
using formats::Packed;

// `clean` loses bits unless every odd byte is the separator.
inline Bytes without_separators(const char* text, char separator, Bytes& clean) {
  const auto first = load<Bytes>(text);
  const auto second = load<Bytes>(text + byte_lanes);
  const auto wanted = static_cast<std::int8_t>(separator);
  clean &= ((first == wanted) & (second == wanted)) | reinterpret_cast<Bytes>(Shorts{} + 0xff);
  return even_bytes(first, second);
}

// Whole words only. A spaced row's last cell has no separator after it, so it is never among them.
template <bool Spaced>
Packed pack_words(CleanRow row, std::size_t words, Word* free, Word* walls) {
  Bytes clean = ~Bytes{};
  Bytes any_one = {};
  Bytes any_dot = {};
  Word any_wall = 0;
  for (std::size_t word = 0; word < words; ++word) {
    Word free_bits = 0;
    Word wall_bits = 0;
    for (std::size_t part = 0; part < 64; part += byte_lanes) {
      const std::size_t cell = 64 * word + part;
      const Bytes bytes = Spaced ? without_separators(row.text + 2 * cell, row.separator, clean)
                                 : load<Bytes>(row.text + cell);
      const Bytes is_free = (bytes == '1') | (bytes == '.');
      const Bytes is_wall = (bytes == '#') | (bytes == '*') | ((bytes | 0x20) == 'x');
      any_one |= bytes == '1';
      any_dot |= bytes == '.';
      clean &= is_free | is_wall | (bytes == '0');
      free_bits |= top_bits(is_free) << part;
      wall_bits |= top_bits(is_wall) << part;
    }
    free[word] = free_bits;
    any_wall |= walls[word] = wall_bits;
  }
  return {top_bits(~clean) == 0, any_wall != 0, top_bits(any_one) != 0, top_bits(any_dot) != 0};
}

inline Packed pack(CleanRow row, std::size_t words, Word* free, Word* walls) {
  return row.separator != 0 ? pack_words<true>(row, words, free, walls)
                            : pack_words<false>(row, words, free, walls);
}

}  // namespace pack_kernel

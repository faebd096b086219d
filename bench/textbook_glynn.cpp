// The permanent modulo 2^128, times 2^(N-1), by Glynn's formula in a Gray code. Reads N, and then N
// packed rows of 1 and 0, with at most 31 ones in a column. Prints it in hexadecimal.
#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

int main(int /*argc*/, char** argv) {
  constexpr std::size_t widest = 48;
  using Row = std::array<std::int16_t, widest>;
  std::ifstream file(argv[1]);
  std::size_t side = 0;
  file >> side;
  std::vector<Row> changes(side);  // what turning each row's sign adds to the sums
  Row sums = {};
  for (Row& change : changes) {
    std::string cells;
    file >> cells;
    for (std::size_t column = 0; column < side; ++column) {
      if (cells[column] == '1') ++sums[column], change[column] = -2;
    }
  }
  for (std::size_t column = side; column < widest; ++column) sums[column] = 1;

  __uint128_t total = 0;
  for (std::uint64_t step = 1; step <= std::uint64_t{1} << (side - 1); ++step) {
    // Sums multiply in threes within 16 bits, up to a size of 31, and then in fours within a word.
    std::array<std::int16_t, 16> threes;
    for (std::size_t at = 0; at < 16; ++at)
      threes[at] = static_cast<std::int16_t>(sums[at] * sums[at + 16] * sums[at + 32]);
    std::array<std::int64_t, 4> parts;
    for (std::size_t at = 0; at < 4; ++at)
      parts[at] = std::int64_t{threes[at] * threes[at + 4]} * (threes[at + 8] * threes[at + 12]);
    const __uint128_t product = static_cast<__uint128_t>(__int128_t{parts[0]} * parts[1]) *
                                static_cast<__uint128_t>(__int128_t{parts[2]} * parts[3]);
    total += step % 2 == 1 ? product : -product;
    Row& change = changes[std::countr_zero(step)];
    for (std::size_t column = 0; column < widest; ++column) {
      sums[column] = static_cast<std::int16_t>(sums[column] + change[column]);
      change[column] = static_cast<std::int16_t>(-change[column]);
    }
  }
  std::printf("%016llx%016llx\n", static_cast<unsigned long long>(total >> 64U),
              static_cast<unsigned long long>(total));
}

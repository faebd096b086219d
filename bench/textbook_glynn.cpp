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
  using Eight = std::int16_t __attribute__((vector_size(16)));
  using Row = std::array<Eight, widest / 8>;
  std::ifstream file(argv[1]);
  std::size_t side = 0;
  file >> side;
  std::vector<Row> changes(side);  // what turning each row's sign adds to the sums
  Row sums = {};
  for (Row& change : changes) {
    std::string cells;
    file >> cells;
    for (std::size_t column = 0; column < side; ++column) {
      if (cells[column] == '1')
        sums[column / 8][column % 8] += 1, change[column / 8][column % 8] = -2;
    }
  }
  for (std::size_t column = side; column < widest; ++column) sums[column / 8][column % 8] = 1;

  __uint128_t total = 0;
  for (std::uint64_t step = 1; step <= std::uint64_t{1} << (side - 1); ++step) {
    // Sums multiply in threes within 16 bits, up to a size of 31, and then in fours within a word.
    const Eight low = sums[0] * sums[1] * sums[2];
    const Eight high = sums[3] * sums[4] * sums[5];
    const auto four = [](Eight threes, int at) {
      return std::int64_t{threes[at] * threes[at + 1]} * (threes[at + 2] * threes[at + 3]);
    };
    const __uint128_t product = static_cast<__uint128_t>(__int128_t{four(low, 0)} * four(low, 4)) *
                                static_cast<__uint128_t>(__int128_t{four(high, 0)} * four(high, 4));
    total += step % 2 == 1 ? product : -product;
    Row& change = changes[std::countr_zero(step)];
    for (std::size_t part = 0; part < sums.size(); ++part) {
      sums[part] += change[part];
      change[part] = -change[part];
    }
  }
  std::printf("%016llx%016llx\n", static_cast<unsigned long long>(total >> 64U),
              static_cast<unsigned long long>(total));
}

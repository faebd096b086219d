#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "setpiece/count.hpp"
#include "support/meter.hpp"

// Arithmetic on counts so long that it must answer to a meter. n is the length of the result.
namespace setpiece {

/// The length in 64-bit words.
std::size_t words_in(const Count& count);

/// Takes time n log n.
Count multiply(const Count& one, const Count& other, Meter& meter);
/// Takes time n log² n, however many factors there are.
Count multiply_all(std::vector<Count> factors, Meter& meter);
/// Rounded down. Takes time n.
Count quotient(const Count& count, std::uint32_t divisor, Meter& meter);
/// `term` is no greater than `from`.
Count difference(const Count& from, const Count& term);
Count binomial(std::uint64_t all, std::uint64_t chosen, Meter& meter);
/// Takes time n log² n.
std::string decimal(const Count& count, Meter& meter);

}  // namespace setpiece

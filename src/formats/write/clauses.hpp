#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string_view>

#include "setpiece/sink.hpp"
#include "support/meter.hpp"

namespace setpiece::formats {

/// A variable from 1, or minus that for its negation.
using Literal = std::int64_t;

/// Constraints as a DIMACS formula. The first variables decide each one that is added here, so the
/// models stay one to one with theirs. No clause is empty, since some model counters abort on that.
class Clauses {
 public:
  static constexpr std::uint64_t most_clauses = 100'000'000;  // over a gigabyte of text

  /// Calls `constrain` twice, since the header has the number of clauses. Throws InputError, with
  /// nothing written, where they are too many.
  static void write(Sink& sink, std::string_view comment, Literal first_variables, Meter& meter,
                    const std::function<void(Clauses&)>& constrain);

  void add(std::span<const Literal> clause);
  void add(std::initializer_list<Literal> clause) { add(std::span(clause.begin(), clause.size())); }
  /// A literal that is true just when one of these is. There must be some.
  Literal any_of(std::span<const Literal> literals);
  /// Requires from `least` to `most` of them to be true.
  void between(std::span<const Literal> literals, std::uint64_t least, std::uint64_t most);

 private:
  static constexpr Literal truth = INT64_MAX;

  Clauses(Sink* sink, Literal variables, Meter& meter)
      : sink_(sink), meter_(meter), variables_(variables) {}
  void count_up(std::span<const Literal> literals, int sign, std::uint64_t least,
                std::uint64_t most);

  Sink* sink_;  // none while counting
  Meter& meter_;
  Literal variables_;
  std::uint64_t clauses_ = 0;
};

}  // namespace setpiece::formats

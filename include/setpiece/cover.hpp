#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "setpiece/count.hpp"
#include "setpiece/cursor.hpp"
#include "setpiece/options.hpp"
#include "setpiece/read.hpp"

// Exact cover, with secondary items, colours and bounds. docs/cover.md gives the rules.
// Every solving call here is exact, or throws LimitReached.
namespace setpiece {

namespace cover_problem {
class Table;
}

/// An item as an option holds it. Only a secondary item may have a colour.
struct CoverMember {
  std::string_view item;
  std::string_view colour = {};
};

/// Items, and options that are sets of them. An item has a name, with no blank, ':' or '|', and a
/// number, which counts from 0 in the order of adding. A colour has no blank. A call that breaks a
/// rule throws InputError, and leaves the problem as it was.
class CoverProblem {
 public:
  CoverProblem();
  /// So many primary items and then so many secondary ones, each named by its number.
  explicit CoverProblem(std::uint32_t primary, std::uint32_t secondary = 0);
  CoverProblem(const CoverProblem& other);
  CoverProblem(CoverProblem&& other) noexcept;
  CoverProblem& operator=(CoverProblem other) noexcept;
  ~CoverProblem();

  /// An item that a solution holds exactly so many times, or from `least` to `most` times.
  /// These three return the item's number.
  std::uint32_t add_primary(std::string_view name, std::uint32_t times = 1);
  std::uint32_t add_primary(std::string_view name, std::uint32_t least, std::uint32_t most);
  /// An item that a solution holds at most once, or else always in the same colour.
  std::uint32_t add_secondary(std::string_view name);

  /// Returns the option's index. An option with no primary item is in no solution.
  std::uint32_t add_option(std::span<const CoverMember> members);
  std::uint32_t add_option(std::initializer_list<CoverMember> members) {
    return add_option(std::span(members.begin(), members.size()));
  }
  /// The same, for items by number. `colours` is empty, or has a number for each item: 0 for no
  /// colour, and otherwise the colour that is named by that number.
  std::uint32_t add_option(std::span<const std::uint32_t> items,
                           std::span<const std::uint32_t> colours = {});
  std::uint32_t add_option(std::initializer_list<std::uint32_t> items,
                           std::initializer_list<std::uint32_t> colours = {}) {
    return add_option(std::span(items.begin(), items.size()),
                      std::span(colours.begin(), colours.size()));
  }

  [[nodiscard]] std::size_t item_count() const;
  [[nodiscard]] std::size_t option_count() const;
  /// As it was written, with one space between items: "p q x:red".
  [[nodiscard]] std::string option_text(std::size_t index) const;

 private:
  friend class cover_problem::Table;

  std::unique_ptr<cover_problem::Table> table_;
};

/// Knuth's format, as his DLX1, DLX2 and DLX3 read it, or a 0/1 matrix with a row for each option.
/// Both throw ParseError, also for text that could be either.
CoverProblem parse_cover_problem(std::string_view text);
CoverProblem read_cover_problem(const TextSource& source);

/// The indices of the chosen options, from 0, in increasing order.
using CoverSolution = std::vector<std::uint32_t>;

Count count_covers(const CoverProblem& problem, const Options& options = {});

/// The number of solutions or `limit`, whichever is less. A limit of 2 tests uniqueness.
Count count_covers_up_to(const CoverProblem& problem, std::uint64_t limit,
                         const Options& options = {});

std::optional<CoverSolution> find_cover(const CoverProblem& problem, const Options& options = {});

/// Every solution once, in memory that does not grow with their number.
Cursor<CoverSolution> list_covers(const CoverProblem& problem, const Options& options = {});

/// That many solutions, or none if there is none, drawn as sample_layouts draws.
Cursor<CoverSolution> sample_covers(const CoverProblem& problem, std::uint64_t count,
                                    std::uint64_t seed, const Options& options = {});

}  // namespace setpiece

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "setpiece/board.hpp"
#include "setpiece/count.hpp"
#include "setpiece/cursor.hpp"
#include "setpiece/options.hpp"

// Every call here is exact, or throws LimitReached.
namespace setpiece {

/// The whole set, in row order of each domino's first cell.
using Layout = std::vector<Domino>;

Count count_layouts(const DominoBoard& board, const Options& options = {});

/// count_layouts of each board, under limits that hold for each. Boards of up to 64 cells are
/// searched together, which is faster.
std::vector<Count> count_layouts_of_each(std::span<const DominoBoard> boards,
                                         const Options& options = {});
std::vector<Count> count_layouts_of_each(std::span<const DominoBoard* const> boards,
                                         const Options& options = {});

/// Whether count_layouts_of_each searches this board together with others. Such a board takes
/// microseconds, and never reaches a limit.
bool is_counted_together(const DominoBoard& board);

/// The number of layouts or `limit`, whichever is less. A limit of 2 tests uniqueness.
Count count_layouts_up_to(const DominoBoard& board, std::uint64_t limit,
                          const Options& options = {});

std::optional<Layout> find_layout(const DominoBoard& board, const Options& options = {});

/// Every layout once, in memory that does not grow with their number.
Cursor<Layout> list_layouts(const DominoBoard& board, const Options& options = {});

/// That many layouts, or none if there is none. They are drawn independently and exactly uniformly,
/// so one may come twice. Within a version, a seed gives the same series, however long it is.
Cursor<Layout> sample_layouts(const DominoBoard& board, std::uint64_t count, std::uint64_t seed,
                              const Options& options = {});

struct Marginal {
  Domino domino;
  Count count;  ///< of the layouts that have it
};

struct Marginals {
  Count count;                            ///< of all layouts
  std::vector<Marginal> placements = {};  ///< those in some layout, in row order
};

Marginals marginals_of(const DominoBoard& board, const Options& options = {});

/// A sentence that names the pips which occur too often or too seldom, if any do.
/// Such a board has no layout. Where another set would fit, it names that set's option.
std::optional<std::string> describe_imbalance(const DominoBoard& board);

}  // namespace setpiece

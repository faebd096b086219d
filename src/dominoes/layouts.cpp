#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>
#include <variant>

#include "board/domino_rules.hpp"
#include "cover/strategy/solutions.hpp"
#include "cover/strategy/solver.hpp"
#include "dominoes/bitboard.hpp"
#include "dominoes/lockstep.hpp"
#include "dominoes/reduced.hpp"
#include "dominoes/textbook.hpp"
#include "setpiece/dominoes.hpp"
#include "support/message.hpp"

namespace setpiece {
namespace {

using dominoes::Reduced;
using dominoes::Slot;

// Does its heavy work in the first call, under that call's meter.
class EngineLayouts {
 public:
  explicit EngineLayouts(const DominoBoard& board)
      : board_(std::make_shared<const DominoBoard>(board)) {}

  std::optional<std::vector<Slot>> next(Meter& meter) {
    if (!reduced_) {
      reduced_ = std::make_shared<const Reduced>(*board_, meter);
      if (reduced_->problem)
        std::visit([&](const auto& problem) { solutions_.emplace(problem, meter); },
                   *reduced_->problem);
    }
    return solutions_ ? reduced_->slots_in(solutions_->next(meter)) : std::nullopt;
  }

 private:
  std::shared_ptr<const DominoBoard> board_;
  std::shared_ptr<const Reduced> reduced_;
  std::optional<cover::Solutions> solutions_;
};

template <class Source>
Cursor<Layout> cursor_over(const DominoBoard& board, const Options& options) {
  return metered_cursor<Layout>(options, [source = Source(board),
                                          columns = board.columns()](Meter& meter) mutable {
    auto slots = source.next(meter);
    return slots ? std::optional(dominoes::layout_of(std::move(*slots), columns)) : std::nullopt;
  });
}

Count count(const DominoBoard& board, std::optional<std::uint64_t> limit, const Options& options) {
  Meter meter(options);
  if (options.method != Method::automatic) {
    dominoes::TextbookSearch search(board);
    std::uint64_t found = 0;
    while (found != limit && search.next(meter)) ++found;
    return found;
  }
  if (dominoes::fits_bitboard(board)) {
    return std::min(dominoes::count_on_bitboard(board, meter), limit.value_or(UINT64_MAX));
  }
  const Reduced reduced(board, meter);
  if (!reduced.problem) return 0;
  return std::visit([&](const auto& problem) { return count_solutions(problem, limit, meter); },
                    *reduced.problem);
}

}  // namespace

bool is_counted_together(const DominoBoard& board) { return dominoes::fits_bitboard(board); }

Count count_layouts(const DominoBoard& board, const Options& options) {
  return count(board, std::nullopt, options);
}

std::vector<Count> count_layouts_of_each(std::span<const DominoBoard> boards,
                                         const Options& options) {
  std::vector<const DominoBoard*> addresses;
  addresses.reserve(boards.size());
  for (const DominoBoard& board : boards) addresses.push_back(&board);
  return count_layouts_of_each(addresses, options);
}

std::vector<Count> count_layouts_of_each(std::span<const DominoBoard* const> boards,
                                         const Options& options) {
  const auto is_small = [&](const DominoBoard* board) {
    return options.method == Method::automatic && is_counted_together(*board);
  };
  std::vector<const DominoBoard*> small;
  std::ranges::copy_if(boards, std::back_inserter(small), is_small);
  Options untimed = options;  // none of these takes long by itself
  untimed.limits.time.reset();
  Meter meter(untimed);
  const std::vector<std::uint64_t> small_counts = dominoes::count_in_lockstep(small, meter).layouts;

  std::vector<Count> counts;
  counts.reserve(boards.size());
  for (auto next_small = small_counts.begin(); const DominoBoard* board : boards) {
    counts.push_back(is_small(board) ? *next_small++ : count_layouts(*board, options));
  }
  return counts;
}

Count count_layouts_up_to(const DominoBoard& board, std::uint64_t limit, const Options& options) {
  return limit == 0 ? 0 : std::min<Count>(count(board, limit, options), limit);
}

std::optional<Layout> find_layout(const DominoBoard& board, const Options& options) {
  if (options.method != Method::automatic || dominoes::fits_bitboard(board)) {
    return list_layouts(board, options).next();
  }
  Meter meter(options);
  const Reduced reduced(board, meter);
  if (!reduced.problem) return std::nullopt;
  auto slots = reduced.slots_in(std::visit(
      [&](const auto& problem) { return find_solution(problem, meter); }, *reduced.problem));
  if (!slots) return std::nullopt;
  return dominoes::layout_of(std::move(*slots), board.columns());
}

Cursor<Layout> list_layouts(const DominoBoard& board, const Options& options) {
  if (options.method != Method::automatic) {
    return cursor_over<dominoes::TextbookSearch>(board, options);
  }
  return dominoes::fits_bitboard(board) ? cursor_over<dominoes::BitboardLayouts>(board, options)
                                        : cursor_over<EngineLayouts>(board, options);
}

std::optional<std::string> describe_imbalance(const DominoBoard& board) {
  const std::vector<int> times = times_of_each_rank(board);
  constexpr int most_named = 10;
  const std::vector<int> halves = halves_of_each_rank(board);
  const DominoRules& rules = board.rules();
  std::string named;
  int wrong = 0;
  for (int rank = 0; rank <= board.order(); ++rank) {
    if (times[rank] == halves[rank] || ++wrong > most_named) continue;
    named += message("{}pip {} appears {}", wrong > 1 ? ", " : "", board.pip_of(rank),
                     plural(times[rank], "time"));
    if (!rules.set.empty()) named += message(" and not {}", halves[rank]);
  }
  if (wrong == 0) return std::nullopt;
  if (wrong > most_named) named += message(", and {} more are off", wrong - most_named);
  if (!rules.set.empty()) return named;
  return message("{} {} each pip {}, but {}{}", describe_set(board.order(), rules),
                 rules.copies == 1 ? "has" : "have", plural(halves.front(), "time"), named,
                 suggest_set(board.ranks(), rules));
}

}  // namespace setpiece

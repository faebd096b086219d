#include "board/domino_set.hpp"
#include "contest/mistakes.hpp"
#include "setpiece/dominoes.hpp"
#include "support/bits.hpp"

namespace setpiece::contest {
namespace {

// The textbook search of a double-6 board, with a slip in it.
class SlippedSearch {
 public:
  enum class Slip : std::uint8_t { ordered_pairs, row_wrap, keyed_by_sum, missing_undo };

  SlippedSearch(const DominoBoard& board, Slip slip, bool lies_first)
      : board_(board), slip_(slip), lies_first_(lies_first) {}

  // NOLINTNEXTLINE(misc-no-recursion): 28 deep
  std::uint64_t count(Word uncovered) {
    if (uncovered == 0) return 1;
    const int cell = pop_lowest(uncovered);
    const bool may_lie = slip_ == Slip::row_wrap || (cell + 1) % board_.columns() != 0;
    const int right = may_lie ? cell + 1 : cell;
    const int below = cell + board_.columns();
    std::uint64_t layouts = 0;
    for (const int other : {lies_first_ ? right : below, lies_first_ ? below : right}) {
      if ((uncovered & bit(other)) == 0) continue;
      const Word domino = bit(key_of(board_.ranks()[cell], board_.ranks()[other]));
      if ((used_ & domino) != 0) continue;
      used_ |= domino;
      layouts += count(uncovered ^ bit(other));
      if (slip_ != Slip::missing_undo) used_ ^= domino;
    }
    return layouts;
  }

 private:
  [[nodiscard]] int key_of(int first, int second) const {
    if (slip_ == Slip::ordered_pairs) return 7 * first + second;
    return slip_ == Slip::keyed_by_sum ? first + second : domino_id(first, second);
  }

  const DominoBoard& board_;
  Slip slip_;
  bool lies_first_;
  Word used_ = 0;
};

}  // namespace

std::vector<Mistake> domino_mistakes() {
  using Slip = SlippedSearch::Slip;
  const auto with = [](Slip slip, bool lies_first = true) {
    return [=](const Case& input) -> std::uint64_t {
      if (input.pips().order() > 6) return 0;  // its cells are more than a word's bits
      return SlippedSearch(input.pips(), slip, lies_first)
          .count(low_bits(std::ssize(input.pips().ranks())));
    };
  };
  constexpr std::string_view missing_undo =
      "a missing undo: a domino or a cell stays marked as used when the search goes back";
  return {
      {"ordered-pairs", "(a,b) and (b,a) taken for two dominoes: they are one, turned round",
       with(Slip::ordered_pairs)},
      {"row-wrap",
       "a domino wrapping round a row's end, from the last cell of one row to the first of the "
       "next",
       with(Slip::row_wrap)},
      {"first-layout-only", "stopping at the first layout, when all are wanted",
       [](const Case& input) { return count_layouts_up_to(input.pips(), 1).to_uint64().value(); }},
      {"doubles-both-ways",
       "doubles counted both ways round: each of the seven doubles the count, so it is 128 times "
       "too large",
       [](const Case& input) {
         return 128 * count_layouts_up_to(input.pips(), UINT64_MAX).to_uint64().value();
       }},
      {"keyed-by-sum", "a domino keyed by a+b, which makes 0-3 and 1-2 one domino",
       with(Slip::keyed_by_sum)},
      {"missing-undo", missing_undo, with(Slip::missing_undo, true)},
      {"missing-undo", missing_undo, with(Slip::missing_undo, false)},
  };
}

}  // namespace setpiece::contest

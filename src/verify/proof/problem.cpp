#include "verify/proof/problem.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "cover_problem/table.hpp"

namespace setpiece::proof {
namespace {

// Cells are indices in row order.
class Clues {
 public:
  explicit Clues(const DominoBoard& board) {
    const auto index_of = [&](Cell cell) {
      return static_cast<std::size_t>(cell.row) * board.columns() + cell.column;
    };
    for (const auto& [first, second] : board.rules().walls)
      walls_.emplace(index_of(first), index_of(second));
    for (const auto& [first, second] : board.rules().given)
      mates_.insert({{index_of(first), index_of(second)}, {index_of(second), index_of(first)}});
  }

  [[nodiscard]] bool forbid(std::size_t first, std::size_t second) const {
    const auto mate = mates_.find(first);
    return mate != mates_.end() ? mate->second != second
                                : mates_.contains(second) || walls_.contains({first, second});
  }

 private:
  std::set<std::pair<std::size_t, std::size_t>> walls_;
  std::map<std::size_t, std::size_t> mates_;
};

}  // namespace

Problem::Problem(const DominoBoard& board, Meter& meter)
    : kind_("dominoes"), reserved_(meter, 0, "") {
  const std::span<const int> pips = board.ranks();
  const auto columns = static_cast<std::size_t>(board.columns());
  const auto cells = pips.size() - std::ranges::count(pips, DominoBoard::hole);
  reserve(cells + cells / 2, 2 * cells, 6 * cells, meter);
  const auto pairs = static_cast<std::size_t>(board.order() + 1) * (board.order() + 2) / 2;
  meter.require(5.0 * static_cast<double>(pips.size() + pairs), "checking this proof");
  std::vector<Item> item_of_cell(pips.size());
  for (Item cell = 0, item = 0; cell < pips.size(); ++cell) {
    if (pips[cell] != DominoBoard::hole) item_of_cell[cell] = item++;
  }
  bounds_.assign(cells, {1, 1});
  std::vector<Item> item_of_pair;
  item_of_pair.reserve(pairs);
  for (int high = 0; high <= board.order(); ++high) {
    for (int low = 0; low <= high; ++low) {
      item_of_pair.push_back(static_cast<Item>(bounds_.size()));
      if (const int copies = board.copies_of(low, high); copies > 0)
        bounds_.push_back({copies, copies});
    }
  }

  const Clues clues(board);
  const auto add_placement = [&](std::size_t cell, std::size_t neighbour) {
    const auto [low, high] = std::minmax(pips[cell], pips[neighbour]);
    if (low == DominoBoard::hole || board.copies_of(low, high) == 0 ||
        clues.forbid(cell, neighbour))
      return;
    members_.insert(members_.end(), {{item_of_cell[cell]},
                                     {item_of_cell[neighbour]},
                                     {item_of_pair[high * (high + 1) / 2 + low]}});
    end_option();
  };
  for (std::size_t cell = 0; cell < pips.size(); ++cell) {
    if ((cell + 1) % columns != 0) add_placement(cell, cell + 1);
    if (cell + columns < pips.size()) add_placement(cell, cell + columns);
    meter.work(4);
  }
  find_holders(meter);
}

Problem::Problem(const CoverProblem& problem, Meter& meter)
    : kind_("cover"), reserved_(meter, 0, "") {
  const cover_problem::Table& table = cover_problem::Table::of(problem);
  reserve(table.items().size(), table.option_count(), table.member_count(), meter);
  for (const cover_problem::Table::Item& item : table.items())
    bounds_.push_back(
        {static_cast<std::int32_t>(item.least), static_cast<std::int32_t>(item.most)});
  const auto is_primary = [&](const auto& member) { return table.items()[member.item].is_primary; };
  for (Option option = 0; option < table.option_count(); ++option) {
    const auto members = table.members_of(option);
    if (std::ranges::any_of(members, is_primary)) {
      for (const auto [item, colour] : members) members_.push_back({item, colour});
    }
    end_option();
    meter.work(1 + members.size());
  }
  find_holders(meter);
}

void Problem::reserve(std::size_t items, std::size_t options, std::size_t members, Meter& meter) {
  const auto bytes = [](double each, std::size_t count) {
    return each * static_cast<double>(count);
  };
  reserve_more(reserved_, bytes(56, items) + bytes(36, options) + bytes(16, members), meter);
  first_member_.reserve(options + 1);
  members_.reserve(members);
}

void Problem::find_holders(Meter& meter) {
  first_holder_.resize(item_count() + 1);
  holders_.resize(members_.size());
  for (const Link& member : members_) ++first_holder_[member.other];
  std::partial_sum(first_holder_.begin(), first_holder_.end(), first_holder_.begin());
  for (auto option = static_cast<Option>(option_count()); option-- > 0;) {
    for (const auto [item, colour] : members_of(option))
      holders_[--first_holder_[item]] = {option, colour};
    meter.work(1 + 2 * members_of(option).size());
  }
}

}  // namespace setpiece::proof

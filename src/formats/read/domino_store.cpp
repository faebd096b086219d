#include <algorithm>
#include <map>
#include <utility>

#include "formats/read/stores.hpp"

namespace setpiece::formats {

DominoStore::DominoStore(const DominoRules& rules)
    : rules_(rules == plain_rules ? nullptr
                                  : std::make_shared<const DominoRules>(in_order(rules))) {}

void DominoStore::clear() {
  own_rules_.reset();
  size_ = 0;
  holes_ = 0;
  origins_.clear();
  columns_.clear();
}

int* DominoStore::room_for(std::size_t cells) {
  if (pips_.size() < size_ + cells) pips_.resize(size_ + cells);
  return &pips_[size_];
}

// Single digits only. Holes and longer pips take the general path.
bool DominoStore::add_clean(CleanRow row, Location location) {
  if (pip_cells() + static_cast<std::int64_t>(row.cells) > most_pips) return false;
  int* pips = room_for(row.cells);
  const std::size_t stride = row.separator == 0 ? 1 : 2;
  for (std::size_t cell = 0; cell < row.cells; ++cell) {
    const int pip = row.text[stride * cell] - '0';
    const bool is_separated = stride == 1 || cell == 0 || row.text[2 * cell - 1] == row.separator;
    if (pip < 0 || pip > 9 || !is_separated) return false;
    pips[cell] = pip;
  }
  size_ += row.cells;
  origins_.push_back({location, stride, 0});
  return true;
}

void DominoStore::add(const Row& row, std::size_t width) {
  const std::span<int> pips(room_for(width), width);
  std::ranges::fill(pips, hole_cell);
  std::copy_n(row.cells.begin(), std::min(width, row.width()), pips.begin());
  size_ += width;
  holes_ += std::ranges::count(pips, hole_cell);
  origins_.push_back({row.location, 0, columns_.size()});
  columns_.insert(columns_.end(), row.columns.begin(), row.columns.end());
  if (pip_cells() > most_pips) throw row.location.error(explain_no_set(pip_cells()));
}

bool DominoStore::is_balanced_set() const {
  const DominoRules& rules = rules_ ? *rules_ : plain_rules;
  const std::optional<int> order = order_with_cells(pip_cells(), rules);
  if (!order || !rules.set.empty()) return order.has_value();
  std::map<int, int> times;
  for (const int pip : pips()) ++times[pip];
  times.erase(hole_cell);
  return std::ranges::all_of(
      times, [&](const auto& entry) { return entry.second == pip_cells() / (*order + 1); });
}

std::vector<std::size_t> DominoStore::ends_of_sets(std::size_t width) const {
  if (has_rules()) return {};
  std::vector<std::size_t> ends;
  std::vector<int> times;  // of each pip since the last cut
  std::int64_t cells = 0;
  std::size_t rows = 0;
  for (std::size_t end = width; end <= size_; end += width) {
    for (const int pip : pips().subspan(end - width, width)) {
      if (pip == hole_cell) continue;
      if (pip > max_domino_order + 1) return {};
      if (std::cmp_greater_equal(pip, times.size())) times.resize(pip + 1);
      ++times[pip], ++cells;
    }
    if (cells == 0 && !ends.empty()) return {};  // a row of holes could be either grid's
    const std::optional<int> order = order_with_cells(cells);
    if (++rows < 2 || !order || std::ranges::count(times, *order + 2) != *order + 1) continue;
    ends.push_back(end);
    times.clear();
    cells = 0;
    rows = 0;
  }
  if (rows > 0) ends.clear();
  return ends;
}

Location DominoStore::location_of(std::size_t row, std::size_t column) const {
  const auto& [location, stride, first_listed] = origins_[row];
  return {location.line, stride == 0
                             ? columns_[first_listed + column]
                             : location.column + static_cast<std::int64_t>(stride * column)};
}

DominoBoard DominoStore::take(const Crop& crop, Location location) {
  std::vector<int> cells;
  cells.reserve(crop.rows * crop.columns);
  for (std::size_t row = 0; row < crop.rows; ++row) {
    const std::span<const int> kept = pips().subspan(crop.index(row, 0), crop.columns);
    cells.insert(cells.end(), kept.begin(), kept.end());
  }
  try {
    const auto [rows, columns] =
        std::pair(static_cast<int>(crop.rows), static_cast<int>(crop.columns));
    if (!has_rules()) return {rows, columns, std::move(cells)};
    return {rows, columns, std::move(cells),
            combined(own_rules_.value_or(plain_rules), rules_ ? *rules_ : plain_rules)};
  } catch (const ParseError& stray) {
    throw location_of(crop.stored_row(stray.line() - 1), crop.first_column + stray.column() - 1)
        .error(std::string(stray.reason()));
  } catch (const InputError& error) {
    throw location.error(error.what());
  }
}

}  // namespace setpiece::formats

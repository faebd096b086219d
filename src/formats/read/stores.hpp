#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "board/domino_rules.hpp"
#include "formats/read/pack_row.hpp"
#include "formats/read/row.hpp"
#include "support/bits.hpp"

// Where the cells of a board go while it is read.
namespace setpiece::formats {

/// The part of the stored cells that is the board.
struct Crop {
  std::size_t rows;
  std::size_t first_column;
  std::size_t columns;
  std::size_t stored_width;
  std::vector<std::size_t> kept_rows = {};  ///< empty where all are kept

  [[nodiscard]] bool is_whole() const { return kept_rows.empty() && columns == stored_width; }
  [[nodiscard]] std::size_t stored_row(std::size_t row) const {
    return kept_rows.empty() ? row : kept_rows[row];
  }
  [[nodiscard]] std::size_t index(std::size_t row, std::size_t column) const {
    return stored_row(row) * stored_width + first_column + column;
  }
};

class PieceStore {
 public:
  void clear();
  /// Sets address space aside, which takes no memory until it is filled.
  void expect(std::size_t cells) { free_.reserve(words_for(cells)); }
  /// Stores nothing and returns false unless the row is clean.
  bool add_clean(CleanRow row);
  /// Pads the row with holes, or cuts it, to that width.
  void add(const Row& row, std::size_t width);
  /// Throws ParseError.
  PieceBoard take(const Crop& crop, Location location);

  [[nodiscard]] bool has_holes() const;

 private:
  Bits free_;
  Bits walls_;
  std::size_t size_ = 0;
  Packed seen_;
  Bits row_free_;
  Bits row_walls_;
};

class DominoStore {
 public:
  static constexpr std::int64_t most_pips = cells_in_set(max_domino_order);

  /// For every board. Throws InputError.
  explicit DominoStore(const DominoRules& rules);
  /// For the board in hand.
  void set_own_rules(DominoRules rules) { own_rules_ = std::move(rules); }
  [[nodiscard]] bool has_rules() const { return rules_ || own_rules_; }

  void clear();
  bool add_clean(CleanRow row, Location location);
  /// Both throw ParseError.
  void add(const Row& row, std::size_t width);
  DominoBoard take(const Crop& crop, Location location);

  [[nodiscard]] std::span<const int> pips() const { return {pips_.data(), size_}; }
  [[nodiscard]] std::int64_t pip_cells() const { return std::ssize(pips()) - holes_; }
  /// Whether some set has that many cells more than are stored.
  [[nodiscard]] bool fits_a_set(std::int64_t more = 0) const {
    return order_with_cells(pip_cells() + more, rules_ ? *rules_ : plain_rules).has_value();
  }
  /// Whether the cells are one set, with every pip as often as it should be.
  [[nodiscard]] bool is_balanced_set() const;
  /// For grids that were joined with no blank line: the index after each one's last cell. It is
  /// empty unless every grid is a balanced set of several rows.
  [[nodiscard]] std::vector<std::size_t> ends_of_sets(std::size_t width) const;

 private:
  // Where a row's cells stood, for pointing at a stray pip.
  struct Origin {
    Location location;
    std::size_t stride;        // 0 where each cell's column is listed
    std::size_t first_listed;  // in columns_
  };

  int* room_for(std::size_t cells);
  [[nodiscard]] Location location_of(std::size_t row, std::size_t column) const;

  std::shared_ptr<const DominoRules> rules_;
  std::optional<DominoRules> own_rules_;
  std::vector<int> pips_;  // only grows, so that a batch allocates once
  std::size_t size_ = 0;
  std::int64_t holes_ = 0;
  std::vector<Origin> origins_;
  std::vector<std::uint32_t> columns_;
};

}  // namespace setpiece::formats

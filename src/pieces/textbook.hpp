#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "board/piece_table.hpp"
#include "setpiece/textbook.hpp"
#include "support/meter.hpp"

namespace setpiece::pieces {

/// For each later free cell that no piece attacks: place one there, go on, and undo. Copyable.
/// It shares no code with the engines, so each checks the other.
class TextbookSearch {
 public:
  TextbookSearch(const PieceBoard& board, Piece piece, Method method);

  std::optional<Step> next();

  [[nodiscard]] int parts() const { return static_cast<int>(parts_->size()); }
  /// The pieces now standing, in row order.
  [[nodiscard]] std::vector<Cell> cells() const;

 private:
  // A free cell, with what must be vacant for a piece to go there. For a sliding piece that is its
  // lines, which it then holds. For any other it is the earlier cells that attack it, and it holds
  // its own cell.
  struct Site {
    Cell cell;
    std::array<int, most_moves> watched;
  };
  static constexpr int vacant = -1;

  [[nodiscard]] Step step(Step::Action action, Cell cell) const;
  void hold(const Site& site, int holder);
  Step decide(const std::vector<Site>& sites);

  std::shared_ptr<const std::vector<std::vector<Site>>> parts_;
  std::size_t moves_;
  bool slides_;
  int columns_;
  std::vector<int> holder_;  // the site that holds each line or cell
  std::vector<int> placed_;
  int part_ = 0;
  int site_ = 0;
  std::size_t best_ = 0;
  bool attempting_ = false;
};

/// A best placement, the first that the search meets.
std::vector<Cell> textbook_best(const PieceBoard& board, Piece piece, Method method, Meter& meter);

/// For each part, how many placements the search meets of each size.
std::vector<std::vector<Count>> textbook_counts(const PieceBoard& board, Piece piece, Method method,
                                                Meter& meter);

/// The placements of that many pieces, or of any number.
Cursor<std::vector<Cell>> textbook_placements(const PieceBoard& board, Piece piece,
                                              std::optional<std::uint64_t> pieces,
                                              const Options& options);

}  // namespace setpiece::pieces

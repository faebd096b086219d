#include <algorithm>
#include <functional>

#include "board/piece_table.hpp"
#include "contest/mistakes.hpp"

namespace setpiece::contest {
namespace {

using Cells = std::vector<Cell>;

// The most pieces on the board as a wrong program sees it.
template <class Seen>
std::uint64_t most_as_seen(const Case& input, Piece piece, Seen seen) {
  const PieceBoard& board = input.squares();
  const Case other = board_where(board.rows(), board.columns(), [&](int row, int column) {
    return seen(Cell{row, column}, board.at({row, column}));
  });
  return static_cast<std::uint64_t>(max_pieces(other.squares(), piece));
}

// Takes each of the cells that is not yet attacked.
std::uint64_t place_greedily(PieceBoard left, Piece piece, const Cells& cells) {
  const PieceRules& rules = rules_of(piece);
  std::uint64_t placed = 0;
  for (const Cell cell : cells) {
    if (left.at(cell) != Square::free) continue;
    ++placed;
    for (const Cell step : rules.moves) {
      for (const int way : {1, -1}) {
        for (int steps = 1; steps == 1 || rules.slides; ++steps) {
          const Cell at = {cell.row + way * steps * step.row,
                           cell.column + way * steps * step.column};
          if (!left.contains(at) || left.at(at) == Square::wall) break;
          left.set(at, Square::hole);
        }
      }
    }
  }
  return placed;
}

// `key` gives a cell's place in the order. Ties stay in row order.
template <class Key>
auto greedy_by(Piece piece, Key key) {
  return [=](const Case& input) {
    Cells cells = free_cells_of(input.squares());
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return key(input.squares(), cell); });
    return place_greedily(input.squares(), piece, cells);
  };
}

std::vector<Mistake> greedy_mistakes(Piece piece) {
  // A search that leaves even one of a piece's lines marked never beats its first descent, so it
  // gives the very same answers.
  constexpr std::string_view in_rows =
      "greedy placement in row order, where one piece can shut out two; or a missing undo in "
      "backtracking, which gives the very same answers";
  constexpr std::string_view in_reverse =
      "greedy placement: taking each safe cell in reverse order, when one piece can shut out two";
  constexpr std::string_view in_columns =
      "greedy placement: taking each safe cell in column order, when one piece can shut out two";
  // Rooks' lines are the rows and columns, so matching that never revisits one is greedy too.
  constexpr std::string_view for_rooks =
      "no rook is ever moved: greedy placement, `visited` not reset between augmenting searches, "
      "or backtracking with a missing undo";
  const bool is_rook = piece == Piece::rook;
  return {
      {"greedy-in-row-order", is_rook ? for_rooks : in_rows,
       greedy_by(piece, [](const PieceBoard&, Cell) { return 0; })},
      {"greedy-in-reverse-order", in_reverse,
       greedy_by(piece,
                 [](const PieceBoard&, Cell cell) {
                   return Cell{-cell.row, -cell.column};
                 })},
      {"greedy-in-column-order", is_rook ? for_rooks : in_columns,
       greedy_by(piece, [](const PieceBoard&, Cell cell) { return cell.column; })},
  };
}

// The first cell, or first free cell, of the run through `cell` that goes `across` for each row.
Cell head_of_run(const PieceBoard& board, Cell cell, int across, bool must_be_free) {
  Cell head = cell;
  for (Cell at = cell; board.contains(at) && board.at(at) != Square::wall;
       at = {at.row - 1, at.column - across}) {
    if (!must_be_free || board.at(at) == Square::free) head = at;
  }
  return head;
}

// A matching that never resets `visited` takes each diagonal's first safe cell, so its answer
// depends on the order in which it numbers the diagonals.
std::vector<Mistake> unreset_bishop_matchings() {
  std::vector<Mistake> mistakes;
  const auto add = [&](auto key) {
    mistakes.push_back({"visited-not-reset", visited_not_reset, greedy_by(Piece::bishop, key)});
  };
  for (const int across : {-1, 1}) {
    for (const bool must_be_free : {false, true})
      add([=](const PieceBoard& board, Cell cell) {
        return head_of_run(board, cell, across, must_be_free);
      });
    for (const int way : {1, -1}) {
      for (const int down : {1, -1}) {
        add([=](const PieceBoard&, Cell cell) {
          return std::pair(way * (cell.column - across * cell.row), down * cell.row);
        });
      }
    }
  }
  return mistakes;
}

std::uint64_t knights_left_by_greedy_pairs(PieceBoard left, int colour, const Cells& leaps) {
  const Cells cells = free_cells_of(left);
  std::uint64_t knights = cells.size();
  for (const Cell cell : cells) {
    if ((cell.row + cell.column) % 2 != colour) continue;
    for (const Cell leap : leaps) {
      const Cell other = {cell.row + leap.row, cell.column + leap.column};
      if (!left.contains(other) || left.at(other) != Square::free) continue;
      left.set(other, Square::hole);
      --knights;
      break;
    }
  }
  return knights;
}

// People list the eight leaps in row order, or round the clock from any of them, either way.
std::vector<Mistake> unreset_knight_matchings() {
  Cells leaps = {{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};
  std::vector<Mistake> mistakes;
  for (std::size_t turn = 0; turn <= leaps.size(); ++turn) {
    std::rotate(leaps.begin(), leaps.begin() + 1, leaps.end());
    if (turn == leaps.size()) std::ranges::sort(leaps);
    for (const Cells& order : {leaps, Cells(leaps.rbegin(), leaps.rend())}) {
      for (const int colour : {0, 1}) {
        mistakes.push_back({"visited-not-reset", visited_not_reset, [=](const Case& input) {
                              return knights_left_by_greedy_pairs(input.squares(), colour, order);
                            }});
      }
    }
  }
  return mistakes;
}

// Folding the board along its main diagonal gives r - c and c - r one line.
std::uint64_t most_with_absolute_diagonals(const Case& input) {
  return most_as_seen(input, Piece::bishop, [&](Cell cell, Square square) {
    const bool is_mirror_free = input.squares().at({cell.column, cell.row}) == Square::free;
    return cell.row < cell.column ? Square::hole : is_mirror_free ? Square::free : square;
  });
}

std::vector<Mistake> bishop_search_mistakes() {
  const auto most_where = [](const Case& input, auto is_kept) {
    return most_as_seen(input, Piece::bishop, [&](Cell cell, Square square) {
      return is_kept(cell) ? square : Square::hole;
    });
  };
  std::vector<Mistake> mistakes = {
      {"absolute-diagonal", absolute_diagonal, most_with_absolute_diagonals},
      {"colour-by-index", "colour by (r*n+c)%2, which makes stripes where n is even: use (r+c)%2",
       [=](const Case& input) {
         const auto colour = [&](Cell cell) {
           return (cell.row * input.squares().columns() + cell.column) % 2;
         };
         return most_where(input, [&](Cell cell) { return colour(cell) == 0; }) +
                most_where(input, [&](Cell cell) { return colour(cell) == 1; });
       }}};
  for (const int first : {0, 1}) {
    mistakes.push_back({"best-not-reset",
                        "the best not reset between colours, so the second colour never counts "
                        "for less than the first",
                        [=](const Case& input) {
                          const auto is_first = [&](Cell cell) {
                            return (cell.row + cell.column) % 2 == first;
                          };
                          const std::uint64_t one = most_where(input, is_first);
                          return one + std::max(one, most_where(input, std::not_fn(is_first)));
                        }});
  }
  return mistakes;
}

}  // namespace

Mistake confusion(Piece piece, Square real, Square taken_for, std::string_view name,
                  std::string_view description) {
  return {name, description, [=](const Case& input) {
            return most_as_seen(input, piece, [=](Cell, Square square) {
              return square == real ? taken_for : square;
            });
          }};
}

Mistake swapped_symbols(Piece piece, std::string_view symbols) {
  constexpr std::string_view digits = "0 and 1 swapped: see which of them the statement calls free";
  constexpr std::string_view marks = "the two kinds of cell swapped: see what each symbol means";
  const Square other = symbols[1] == '\n' ? Square::wall : Square::hole;
  return {"swapped-symbols", symbols.find('0') == std::string_view::npos ? marks : digits,
          [=](const Case& input) {
            return most_as_seen(input, piece, [=](Cell, Square square) {
              return square == Square::free ? other : square == other ? Square::free : square;
            });
          }};
}

std::vector<Mistake> piece_mistakes(const BoardFamily& family) {
  const Piece piece = family.piece;
  std::vector<Mistake> mistakes = greedy_mistakes(piece);
  if (family.has_holes && rules_of(piece).slides) {
    mistakes.push_back(
        confusion(piece, Square::hole, Square::wall, "holes-as-walls",
                  "holes taken for walls: no piece may stand on a hole, but attacks pass over it"));
  }
  if (family.has_holes) {
    mistakes.push_back(
        confusion(piece, Square::hole, Square::free, "holes-ignored", holes_ignored));
  }
  if (family.has_walls) {
    mistakes.push_back(confusion(piece, Square::wall, Square::hole, "walls-as-holes",
                                 "walls taken for holes: an attack stops at a wall"));
  }
  if (piece == Piece::knight) return joined(mistakes, unreset_knight_matchings());
  if (piece != Piece::bishop) return mistakes;
  if (!family.has_walls) mistakes = joined(mistakes, bishop_search_mistakes());
  return joined(mistakes, unreset_bishop_matchings());
}

}  // namespace setpiece::contest

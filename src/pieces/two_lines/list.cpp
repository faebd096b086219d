#include <algorithm>
#include <memory>
#include <utility>

#include "matching/enumeration.hpp"
#include "matching/push_relabel.hpp"
#include "pieces/solver.hpp"
#include "pieces/two_lines/board_graph.hpp"

namespace setpiece::pieces::two_lines {
namespace {

// Lists the matchings of each size from `size` to `last_size`, as cells.
class MatchingLister {
 public:
  MatchingLister(const PieceBoard& board, Piece piece, Size size, Meter& meter)
      : shared_(std::make_shared<const Shared>(board, piece, meter)) {
    const auto most = static_cast<std::uint64_t>(shared_->maximum.size());
    size_ = size.kind == Size::Kind::best ? most : size.pieces;
    last_size_ = size.kind == Size::Kind::exactly ? std::min(most, size.pieces) : most;
  }

  std::optional<std::vector<Cell>> operator()(Meter& meter) {
    for (; size_ <= last_size_; ++size_, matchings_.reset()) {
      if (!matchings_) {
        matchings_.emplace(std::shared_ptr<const matching::Graph>(shared_, &shared_->lines.graph),
                           shared_->maximum, size_);
      }
      const auto edges = matchings_->next(meter);
      if (!edges) continue;
      std::vector<Cell> cells;
      cells.reserve(edges->size());
      for (const matching::Edge edge : *edges) {
        cells.push_back(shared_->lines.cell_of(shared_->lattice, edge));
      }
      std::ranges::sort(cells);
      return cells;
    }
    return std::nullopt;
  }

 private:
  struct Shared {
    Shared(PieceBoard original, Piece piece, Meter& meter)
        : board(std::move(original)),
          lattice(board, piece, meter),
          lines(board_graph(lattice, std::nullopt, meter)),
          maximum(match_sparse(lines.graph, meter)) {
      meter.require(lattice.bytes() + 4 * lines.bytes, "listing this board");
    }

    PieceBoard board;
    Lattice lattice;
    BoardGraph lines;
    matching::Matching maximum;
  };

  std::shared_ptr<const Shared> shared_;
  std::optional<matching::Matchings> matchings_;
  std::uint64_t size_ = 0;
  std::uint64_t last_size_ = 0;
};

}  // namespace

Lister list(const PieceBoard& board, Piece piece, Size size, Meter& meter) {
  return MatchingLister(board, piece, size, meter);
}

}  // namespace setpiece::pieces::two_lines

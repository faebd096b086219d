#include <memory>
#include <utility>

#include "cover/strategy/solutions.hpp"
#include "packing/enumeration.hpp"
#include "pieces/many_lines/maximum.hpp"
#include "pieces/solver.hpp"

namespace setpiece::pieces::many_lines {
namespace {

using Cells = std::optional<std::vector<Cell>>;
using SharedSystem = std::shared_ptr<const LineSystem>;

packing::Packings packings_from(const SharedSystem& system, packing::Packing first,
                                bool is_largest) {
  return {{system, &system->problem()}, std::move(first), is_largest};
}

template <class Source>
Lister as_cells(SharedSystem system, Source source) {
  return [system = std::move(system), source = std::move(source)](Meter& meter) mutable -> Cells {
    const auto options = source.next(meter);
    return options ? Cells(system->cells_of(*options)) : std::nullopt;
  };
}

Lister list_best(const PieceBoard& board, Piece piece, Meter& meter) {
  BestPlacements all = best_placements(board, piece, meter);
  const auto system = std::make_shared<const LineSystem>(std::move(all.system));
  if (!all.vertex_cover) return as_cells(system, packings_from(system, std::move(all.one), true));
  return as_cells(
      system, cover::Solutions(as_exact_cover(system->problem(), *all.vertex_cover, meter), meter));
}

// The packings of each size from `size` to `last_size`, or until there are none.
struct SizesInTurn {
  SharedSystem system;
  std::uint64_t size;
  std::uint64_t last_size;
  std::optional<packing::Packings> packings = {};

  std::optional<packing::Packing> next(Meter& meter) {
    for (; size <= last_size; ++size, packings.reset()) {
      if (!packings) {
        std::optional<packing::Packing> first = packing_of_size(*system, size, meter);
        if (!first) break;
        packings = packings_from(system, std::move(*first), false);
      }
      if (std::optional<packing::Packing> found = packings->next(meter)) return found;
    }
    return std::nullopt;
  }
};

}  // namespace

Lister list(const PieceBoard& board, Piece piece, Size size, Meter& meter) {
  if (size.kind == Size::Kind::best) return list_best(board, piece, meter);
  const auto system = std::make_shared<const LineSystem>(board, piece, meter);
  if (size.kind == Size::Kind::any) return as_cells(system, SizesInTurn{system, 0, UINT32_MAX});
  if (packing_of_size(*system, size.pieces, meter) &&
      !packing_of_size(*system, size.pieces + 1, meter))
    return list_best(board, piece, meter);
  return as_cells(system, SizesInTurn{system, size.pieces, size.pieces});
}

}  // namespace setpiece::pieces::many_lines

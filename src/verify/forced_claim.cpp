#include <algorithm>

#include "setpiece/verify.hpp"
#include "verify/forced_cells.hpp"
#include "verify/geometry.hpp"

namespace setpiece {
namespace {

using Cells = std::vector<Cell>;

Cells in_row_order(Cells cells) {
  std::ranges::sort(cells);
  return cells;
}

// `truth` is in row order.
std::optional<std::string> fault_in_list(std::string_view key, const Cells& claimed,
                                         const Cells& truth, std::string_view meaning) {
  const Cells listed = in_row_order(claimed);
  if (const auto twice = std::ranges::adjacent_find(listed); twice != listed.end())
    return message("\"{}\" lists {} twice", key, verify::name_of(*twice));
  const auto [extra, missed] = std::ranges::mismatch(listed, truth);
  if (extra != listed.end() && (missed == truth.end() || *extra < *missed))
    return message("\"{}\" lists {}, which is not a free cell {}", key, verify::name_of(*extra),
                   meaning);
  if (missed != truth.end())
    return message("\"{}\" misses {}, which is {}", key, verify::name_of(*missed), meaning);
  return std::nullopt;
}

}  // namespace

std::optional<std::string> find_contradiction(const ForcedClaim& claim) {
  const Cells placed = in_row_order(claim.placement.cells);
  const auto is_placed = [&](Cell cell) { return std::ranges::binary_search(placed, cell); };
  if (claim.always) {
    const Cells& always = *claim.always;
    if (const auto cell = std::ranges::find_if_not(always, is_placed); cell != always.end())
      return message("\"always\" lists {}, which the placement itself lacks",
                     verify::name_of(*cell));
    if (claim.unique && *claim.unique != (always.size() == placed.size())) {
      return message(R"("unique" is {}, but "always" lists {} of the {} placed)", *claim.unique,
                     always.size(), placed.size());
    }
  }
  if (claim.never) {
    const Cells& never = *claim.never;
    if (const auto cell = std::ranges::find_if(never, is_placed); cell != never.end())
      return message("\"never\" lists {}, which the placement itself has", verify::name_of(*cell));
  }
  return std::nullopt;
}

std::optional<std::string> find_false_claim(const PieceBoard& board, const ForcedClaim& claim,
                                            const Options& options) {
  if (auto fault = find_fault(board, claim.placement)) return fault;
  if (auto fault = find_contradiction(claim)) return fault;
  Meter meter(options);
  meter.enter("checking");
  const ForcedCells truth = verify::forced_cells_from(board, claim.placement, meter);
  if (claim.always) {
    if (auto fault =
            fault_in_list("always", *claim.always, truth.always, "in every best placement"))
      return fault;
  }
  if (claim.never) {
    if (auto fault = fault_in_list("never", *claim.never, truth.never, "in no best placement"))
      return fault;
  }
  const bool is_unique = truth.always.size() == claim.placement.cells.size();
  if (claim.unique.value_or(is_unique) == is_unique) return std::nullopt;
  return is_unique ? "\"unique\" is false, but there is no other best placement"
                   : "\"unique\" is true, but there is another best placement";
}

}  // namespace setpiece

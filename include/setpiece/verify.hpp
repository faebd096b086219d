#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "setpiece/dominoes.hpp"
#include "setpiece/pieces.hpp"
#include "setpiece/read.hpp"

// Checkers, which share no code with the solvers. Each returns the first fault as a sentence, or
// nothing if the result is right.
namespace setpiece {

/// Checks only that the pieces are on free cells and at peace.
std::optional<std::string> find_illegal_piece(const PieceBoard& board, Piece piece,
                                              std::span<const Cell> cells);

/// Checks that too, and that the cover proves them the most. To have no cover is a fault.
std::optional<std::string> find_fault(const PieceBoard& board, const Placement& placement);

/// A best placement, with what a result says of all of them. Cells may come in any order.
struct ForcedClaim {
  Placement placement;
  std::optional<std::vector<Cell>> always = {};
  std::optional<std::vector<Cell>> never = {};
  std::optional<bool> unique = {};
};

/// Checks the placement and each claim. That takes linear time for bishops, rooks and knights, and
/// a search for queens and kings. Throws LimitReached at a limit.
std::optional<std::string> find_false_claim(const PieceBoard& board, const ForcedClaim& claim,
                                            const Options& options = {});

/// Whether the claims disagree with each other or with the placement, which needs no cover.
std::optional<std::string> find_contradiction(const ForcedClaim& claim);

/// The dominoes may come in any order, either way round.
std::optional<std::string> find_fault(const DominoBoard& board, const Layout& layout);

/// A result that is wrong or cannot be checked whatever the board, and why.
struct Unverifiable {
  std::string reason;
  bool is_for_pieces = false;
};
using Claim = std::variant<Placement, Layout, Unverifiable, ForcedClaim>;

/// Reads lines of `solve --json`, or grids of numbered dominoes. Throws ParseError.
std::vector<Claim> parse_claims(std::string_view text);

/// The same, a claim at each call, and nothing at the end. The call throws ParseError.
using ClaimReader = std::function<std::optional<Claim>()>;
ClaimReader read_claims(TextSource source);

}  // namespace setpiece

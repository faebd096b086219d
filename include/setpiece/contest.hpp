#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "setpiece/options.hpp"
#include "setpiece/read.hpp"

// Online judges' problems, by name. An unknown name throws InputError.
namespace setpiece::contest {

std::vector<std::string> problem_names();

/// What a right submission prints. Sizes past the problem's limits are fine. Throws ParseError.
std::string judge(std::string_view problem, TextSource input, const Options& options = {});

/// The boards of a judge's input. Each throws InputError if the problem is of the other puzzle.
BoardReader<PieceBoard> read_piece_boards(std::string_view problem, TextSource input);
BoardReader<DominoBoard> read_domino_boards(std::string_view problem, TextSource input);

}  // namespace setpiece::contest

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "setpiece/options.hpp"
#include "setpiece/read.hpp"

// Online judges' problems, by name. An unknown name throws InputError.
namespace setpiece::contest {

std::vector<std::string> problem_names();
/// Those of each puzzle.
std::vector<std::string> piece_problem_names();
std::vector<std::string> domino_problem_names();

/// What a right submission prints. Sizes past the problem's limits are fine. Throws ParseError.
std::string judge(std::string_view problem_name, TextSource input, const Options& options = {});

/// The boards of a judge's input, or of a batch of inputs one after another.
/// Each throws InputError if the problem is of the other puzzle.
BoardReader<PieceBoard> read_piece_boards(std::string_view problem, TextSource input,
                                          Batch batch = Batch::no);
BoardReader<DominoBoard> read_domino_boards(std::string_view problem, TextSource input,
                                            Batch batch = Batch::no);

/// Throws ParseError unless the input keeps the problem's ranges, promises, spacing and line ends.
void validate(std::string_view problem, TextSource input);

/// The input with the problem's own spacing. Throws InputError if it is past the problem's limits.
std::string tidy(std::string_view problem_name, std::string_view input);

/// A valid input, named for what it tests. Which inputs a seed gives may change between versions.
struct Trial {
  std::string name;
  std::string input;
};

Trial random_trial(std::string_view problem_name, std::uint64_t seed, std::uint64_t index);

}  // namespace setpiece::contest

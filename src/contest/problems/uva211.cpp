#include "board/message.hpp"
#include "contest/domino_text.hpp"
#include "setpiece/write.hpp"

// UVa 211: every layout of each board of 7 rows of 8 pips, as a map of bone numbers.
namespace setpiece::contest {
namespace {

constexpr PipGrid grid = {7, 8, true};

std::optional<Case> read(Scanner& in) {
  if (in.at_end()) return std::nullopt;
  return Case{read_pips(in, grid)};
}

// The judge sets every number right in four columns.
std::string in_columns(std::string_view numbers) {
  std::string text;
  for (std::size_t at = 0, count = 0;
       (at = numbers.find_first_not_of(" \n", at)) != std::string_view::npos;) {
    const std::string_view number = numbers.substr(at, numbers.find_first_of(" \n", at) - at);
    text.append(4 - number.size(), ' ')
        .append(number)
        .append(++count % grid.columns == 0 ? "\n" : "");
    at += number.size();
  }
  return text;
}

std::string answer(const Case& input, std::size_t index, const Options& options) {
  std::string text = message("{}Layout #{}:\n\n{}\nMaps resulting from layout #{} are:\n\n",
                             index > 0 ? "\n\n\n" : "", index + 1,
                             in_columns(write_pips(input.pips(), grid)), index + 1);
  std::uint64_t maps = 0;
  for (auto layouts = list_layouts(input.pips(), options); const auto layout = layouts.next();
       ++maps) {
    text += in_columns(numbered_grid(input.pips(), *layout)) + '\n';
  }
  return text + message("There are {} solution(s) for layout #{}.\n", maps, index + 1);
}

}  // namespace

Problem uva211() {
  return {.name = "uva211", .piece = {}, .is_repeated = true, .read = read, .answer = answer};
}

}  // namespace setpiece::contest

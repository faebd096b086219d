// A board that is read, in any form, comes back from every form that can hold it.
#include "fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace setpiece;
  for (const auto& [board, error, title] : read_all(read_domino_boards(source_of(input)))) {
    if (!board || board->ranks().size() > 2000) continue;
    for (const BoardFormat format :
         {BoardFormat::grid, BoardFormat::json, BoardFormat::tatham, BoardFormat::pzpr}) {
      std::string text;
      try {
        text = write_board(*board, format, title);
      } catch (const InputError&) {
        continue;
      }
      const DominoBoard copy = parse_domino_board(text);
      require(format == BoardFormat::tatham ? canonical_form(copy) == canonical_form(*board)
                                            : copy == *board);
    }
  }
}

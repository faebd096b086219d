// Any text reads the same whole as in small chunks, which also sets fast paths against slow ones.
#include "fuzz.hpp"

namespace {

template <class Open>
void compare_chunkings(Open open, std::string_view text, setpiece::Batch batch) {
  const auto whole = read_all(open(setpiece::source_of(text), batch));
  const auto cut = read_all(open(in_chunks(text, 3), batch));
  require(!whole.empty());
  if (text.find('\0') != std::string_view::npos) return;  // reading stops as soon as one is seen
  require(whole.size() == cut.size());
  for (std::size_t index = 0; index < whole.size(); ++index) {
    const auto& [board, error, title] = whole[index];
    require(board.has_value() != error.has_value() && board == cut[index].board &&
            title == cut[index].title);
    require(!error || (error->line() >= 1 && error->column() >= 1 &&
                       error->line() == cut[index].error->line()));
  }
}

}  // namespace

void fuzz(std::string_view input) {
  for (const setpiece::Batch batch : {setpiece::Batch::no, setpiece::Batch::yes}) {
    compare_chunkings(setpiece::read_piece_boards, input, batch);
    compare_chunkings(
        [](auto source, auto each) {
          return setpiece::read_domino_boards(std::move(source), each);
        },
        input, batch);
  }
}

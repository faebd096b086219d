#include <algorithm>

#include "formats/read/titles.hpp"
#include "formats/write/cover_text.hpp"
#include "formats/write/game_ids.hpp"
#include "setpiece/json.hpp"
#include "setpiece/read.hpp"
#include "setpiece/write.hpp"
#include "support/message.hpp"

namespace setpiece {
namespace {

std::string rows_of(const DominoBoard& board, std::size_t width) {
  std::string out;
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      const int pip = board.at({row, column});
      const std::string text = pip == DominoBoard::hole ? "#" : std::to_string(pip);
      out.append(width - text.size(), ' ').append(text) +=
          column + 1 < board.columns() ? ' ' : '\n';
    }
  }
  return out;
}

bool reads_back(const std::string& line, const std::string& rows) {
  const std::string text = line + '\n' + rows;
  const BoardReader<DominoBoard> reader = read_domino_boards(source_of(text), Batch::yes);
  const auto entries = reader();
  return entries.size() == 1 && entries[0].board && !entries[0].title.empty() && reader().empty();
}

// A title that could be taken for a row or a board gets title_prefix in front of it.
std::string title_line(std::string_view title, const std::string& rows) {
  std::string storage;
  const std::string safe = printable(title);
  std::string line(formats::trim(formats::plain_text(safe, 1, storage), " ,;"));
  if (line.empty()) return "";
  if (!reads_back(line, rows)) line.insert(0, formats::title_prefix);
  return line + '\n';
}

std::string as_grid(const DominoBoard& board, std::string_view title) {
  const std::size_t digits = std::to_string(board.pip_of(board.order())).size();
  if (board.columns() == 1 && digits > 1) {
    throw InputError(
        "a grid cannot hold one column of pips above 9, which would read as packed rows");
  }
  const std::string rows = rows_of(board, digits);
  return title_line(title, rows) + rows;
}

}  // namespace

void write_board(Sink& sink, const DominoBoard& board, BoardFormat format, std::string_view title) {
  const std::string tabbed = title.empty() ? "\n" : '\t' + printable(title) + '\n';
  const bool holds_rules =
      format == BoardFormat::json || format == BoardFormat::dlx || format == BoardFormat::cnf;
  if (board.has_rules() && !holds_rules) {
    throw InputError(
        message("the format {} cannot hold this board's {}: json, dlx and cnf can", name_of(format),
                board.rules().given.empty() && board.rules().walls.empty() ? "set" : "clues"));
  }
  switch (format) {
    case BoardFormat::grid: return sink.write(as_grid(board, title));
    case BoardFormat::json:
      JsonWriter(sink).object(field_if(!title.empty(), "title", title), board);
      return sink.write("\n");
    case BoardFormat::tatham: return sink.write(formats::tatham_id(board) + tabbed);
    case BoardFormat::pzpr: return sink.write(formats::pzpr_url(board) + tabbed);
    case BoardFormat::dlx: return formats::write_dlx(sink, board);
    case BoardFormat::cnf: return formats::write_cnf(sink, board);
  }
  throw InputError(message("there is no format number {}", static_cast<int>(format)));
}

}  // namespace setpiece

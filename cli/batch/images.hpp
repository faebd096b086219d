#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "batch/runner.hpp"
#include "system/printer.hpp"

namespace setpiece::cli {

/// Says so where --dots cannot show the board's pips.
void note_if_too_many_dots(const DominoBoard& board, Job& job);

/// Under the job's title, and in the style that was asked for.
Picture picture_for(const DominoBoard& board, const Layout& layout, Job& job);

/// The picture file that --output names, as it is made.
class ImageFile {
 public:
  explicit ImageFile(const Request& request);

  /// Throws unless the file can take a page for the job's board, which has this many cells.
  void require_page(std::int64_t cells, const Job& job) const;
  /// Prints in the job's time.
  void add_page(const Picture& page, const Job& job);
  /// Adds the job's unused time to the budget for the work that all boards share.
  void save_time(const Job& job) { saved_time_ += job.deadline.left(); }
  /// Prints the book in the time that was saved.
  void add_book(std::span<const BookPuzzle> puzzles);
  /// Finishes in the time that was saved.
  void write_to(Output& output);

 private:
  const Request& request_;
  ImageFormat format_;
  Deadline deadline_;
  Deadline::Seconds saved_time_ = {};
  Printout bytes_;
  PrintoutSink sink_;
  std::unique_ptr<Printer> printer_;  // null after a page has failed, which spoils the file
};

/// Writes `picture(board, job)` for each board to the picture file that --output names. It gives
/// no picture for a board that it has declined.
template <class Board, class Draw>
Status draw_each_board(const Request& request, Draw picture) {
  ImageFile file(request);
  const auto add_page = [&](const Board& board, Job& job) {
    file.require_page(std::int64_t{board.rows()} * board.columns(), job);
    if (const std::optional<Picture> page = picture(board, job)) file.add_page(*page, job);
  };
  return collect_boards<Board>(request, add_page, [&](Output& output) { file.write_to(output); });
}

}  // namespace setpiece::cli

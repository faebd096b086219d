#include "batch/images.hpp"
#include "commands/commands.hpp"
#include "setpiece/write.hpp"

namespace setpiece::cli {

Status dominoes_draw(const Request& request) {
  if (image_format_of(request.output)) {
    return draw_each_board<DominoBoard>(
        request, [](const DominoBoard& board, Job& job) { return picture_for(board, {}, job); });
  }
  return for_each_board<DominoBoard>(
      request, Pace::parallel, [](const DominoBoard& board, Job& job) {
        job.print_block_with([&](Sink& sink) { draw(sink, board, {}, job.colour); });
      });
}

}  // namespace setpiece::cli

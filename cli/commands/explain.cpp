#include <algorithm>
#include <functional>

#include "batch/images.hpp"
#include "batch/runner.hpp"
#include "commands/commands.hpp"
#include "setpiece/walkthrough.hpp"
#include "setpiece/workshop.hpp"
#include "setpiece/write.hpp"

namespace setpiece::cli {
namespace {

// Hands each step to `show`, and then says why the steps ended. A solver's mistake is the only
// step. Unless the steps were cut short or broke down, `show_end` gets the dominoes that are laid.
Status walk_through(const DominoBoard& board, Job& job,
                    const std::function<void(const Walkthrough&)>& show,
                    const std::function<void(const Layout&)>& show_end = {}) {
  Cursor<Deduction> deductions = explain(board, {}, job.options);
  if (const auto mistake = find_mistake(board, job.request.rules.given, job.options)) {
    Walkthrough walk(mistake->corrected);
    walk.take(mistake->step);
    show(walk);
    return Status::negative;
  }
  Walkthrough walk(board);
  const std::uint64_t steps = job.stream(std::move(deductions), [&](const Deduction& step) {
    walk.take(step);
    show(walk);
  });
  const auto conclude_no_layout = [&] {
    job.note_if_one_row(board);
    return Status::negative;
  };
  if (walk.step().level == Grade::unsolvable) return conclude_no_layout();
  if (steps == job.request.limit) return Status::answered;
  if (show_end) show_end(walk.laid());
  job.flush();
  const auto holes = std::ranges::count(board.ranks(), DominoBoard::hole);
  if (2 * std::ssize(walk.laid()) + holes == std::ssize(board.ranks())) {
    if (steps == 0) job.note("every domino is laid, and the puzzle is solved");
    return Status::answered;
  }
  const Count layouts = count_layouts_up_to(board, 2, job.options);
  job.note(layouts == 0   ? "the rules end here, and a search shows that there is no layout"
           : layouts == 1 ? "the rules end here, and the one layout needs a search"
                          : "the rules end here, since there is more than one layout");
  return layouts == 0 ? conclude_no_layout() : Status::answered;
}

void print_steps_as_json(const DominoBoard& board, Job& job) {
  std::size_t number = 0;
  job.set_status(walk_through(board, job, [&](const Walkthrough& walk) {
    job.print_json(walk.step(), field("step", ++number));
  }));
}

void print_steps(const DominoBoard& board, Job& job) {
  bool has_begun = false;
  const auto show = [&](const Walkthrough& walk) {
    if (!std::exchange(has_begun, true)) job.print_block(step_legend(board, job.colour));
    job.print_with([&](Sink& sink) { write_step(sink, walk, job.colour); });
  };
  job.set_status(walk_through(board, job, show, [&](const Layout& laid) {
    job.print_block_with([&](Sink& sink) { draw(sink, board, laid, job.colour); });
  }));
}

Status draw_steps(const Request& request) {
  const bool has_pages = image_format_of(request.output) == ImageFormat::pdf;
  if (!has_pages && request.limit != 1U)
    throw InputError("an SVG or PNG holds one step: add --limit 1, or write a PDF");
  ImageFile file(request);
  Status verdict = Status::answered;
  const auto add = [&](const DominoBoard& board, Job& job) {
    require_drawable_steps(board);
    file.require_page(std::ssize(board.ranks()), job);
    StepPages pages(job.title(), [&](const Picture& page) { file.add_page(page, job); });
    bool has_steps = false;
    verdict = worse(verdict, walk_through(board, job, [&](const Walkthrough& walk) {
                      has_steps = true;
                      has_pages ? pages.add(walk)
                                : file.add_page(picture_of_step(walk, job.title()), job);
                    }));
    pages.finish();
    if (!has_steps) file.add_page(picture_of(board, board.rules().given, job.title()), job);
  };
  // A contradiction or a mistake is worth seeing, so it must not keep the file from being written.
  const Status status =
      collect_boards<DominoBoard>(request, add, [&](Output& output) { file.write_to(output); });
  return worse(status, verdict);
}

}  // namespace

Status dominoes_explain(const Request& request) {
  if (image_format_of(request.output)) return draw_steps(request);
  return for_each_board<DominoBoard>(request, Pace::streamed,
                                     request.json ? print_steps_as_json : print_steps);
}

}  // namespace setpiece::cli

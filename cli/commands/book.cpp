#include <utility>

#include "batch/images.hpp"
#include "commands/collection.hpp"
#include "commands/commands.hpp"
#include "setpiece/picture.hpp"

namespace setpiece::cli {

Status dominoes_book(const Request& request) {
  if (image_format_of(request.output) != ImageFormat::pdf)
    throw InputError("--output: expected a name that ends in .pdf");
  check_design(request.design);
  ImageFile file(request);
  std::vector<BookPuzzle> puzzles;
  Duplicates duplicates;
  const auto add = [&](const DominoBoard& board, Job& job) {
    std::optional<Layout> answer = find_layout(board, job.options);
    if (!answer) {
      job.note_if_one_row(board);
      return job.decline("no layout");
    }
    const std::optional<Grade> grade = grade_if_any(board, job.options);
    if (grade == Grade::ambiguous) return job.decline("more than one layout");
    if (const auto original = duplicates.original_of(board, job))
      return job.decline("a duplicate of board " + std::to_string(*original + 1));
    puzzles.push_back({board, std::move(*answer), job.title(), grade});
    note_if_too_many_dots(board, job);
    job.deadline.check();
    file.save_time(job);
  };
  return collect_boards<DominoBoard>(as_collection(request), add, [&](Output& output) {
    file.add_book(puzzles);
    file.write_to(output);
  });
}

}  // namespace setpiece::cli

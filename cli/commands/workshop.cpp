#include <algorithm>

#include "batch/images.hpp"
#include "batch/runner.hpp"
#include "commands/collection.hpp"
#include "commands/commands.hpp"
#include "setpiece/names.hpp"

namespace setpiece::cli {
namespace {

void print_grade(const DominoBoard& board, Job& job) {
  const Grade grade = grade_of(board, job.options);
  if (grade == Grade::unsolvable) job.note_if_one_row(board);
  const std::string_view word = name_of(grade);
  job.request.json ? job.print_json(field("grade", word)) : job.print_line(word);
}

std::string in_words(const std::vector<Cell>& cells) {
  constexpr std::size_t most_named = 16;
  std::string words;
  for (std::size_t index = 0; index < std::min(cells.size(), most_named); ++index) {
    words +=
        " r" + std::to_string(cells[index].row + 1) + 'c' + std::to_string(cells[index].column + 1);
  }
  return cells.size() > most_named
             ? words + " and " + std::to_string(cells.size() - most_named) + " more"
             : words;
}

class Auditor {
 public:
  void audit(const DominoBoard& board, Job& job) {
    const Count layouts = count_layouts(board, job.options);
    const std::optional<Grade> grade = grade_if_any(board, job.options);
    const std::vector<Cell> differing =
        layouts > 1 ? ambiguous_cells(board, job.options) : std::vector<Cell>();
    const std::optional<std::size_t> original = duplicates_.original_of(board, job);
    const bool is_fit = layouts == 1 && !original;
    ++(is_fit ? fit_ : unfit_);
    if (!is_fit) job.set_status(Status::negative);
    if (layouts == 0) job.note_if_one_row(board);

    if (job.request.json) {
      return job.print_json(field("count", layouts), field("exact", true), field("grade", grade),
                            field("differ", differing), field("duplicate_of", original),
                            field("fit", is_fit));
    }
    job.print_with([&](Sink& sink) {
      sink.text += "board " + std::to_string(job.index() + 1) +
                   (job.title().empty() ? "" : " (" + printable(job.title()) + ')') + ": ";
      sink.write(layouts);
      sink.text += (layouts == 1 ? " layout, " : " layouts, ") +
                   std::string(grade ? name_of(*grade) : "no grade, as the set has repeats") +
                   (differing.empty() ? "" : "; two differ at" + in_words(differing)) +
                   (original ? "; a duplicate of board " + std::to_string(*original + 1) : "") +
                   '\n';
    });
  }

  [[nodiscard]] std::string summary() const {
    return plural(fit_, "puzzle") + " fit to print, " + std::to_string(unfit_) + " unfit\n";
  }

 private:
  Duplicates duplicates_;
  std::size_t fit_ = 0;
  std::size_t unfit_ = 0;
};

}  // namespace

Status dominoes_grade(const Request& request) {
  return for_each_board<DominoBoard>(request, Pace::parallel, print_grade);
}

Status dominoes_audit(const Request& request) {
  Auditor auditor;
  return for_each_board<DominoBoard>(
      as_collection(request), Pace::streamed,
      [&](const DominoBoard& board, Job& job) { auditor.audit(board, job); },
      [&] { return request.json ? "" : auditor.summary(); });
}

}  // namespace setpiece::cli

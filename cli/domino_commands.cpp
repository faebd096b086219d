#include "commands.hpp"
#include "runner.hpp"

namespace setpiece::cli {
namespace {

void note_imbalance(const DominoBoard& board, Job& job) {
  if (const auto imbalance = describe_imbalance(board))
    job.note("the pips are unbalanced: " + *imbalance);
}

void show(const DominoBoard& board, const Layout& layout, Job& job) {
  if (job.request.json) return job.print_json(to_json(layout));
  job.print_block(job.request.numbered ? numbered_grid(board, layout)
                                       : draw(board, layout, job.colour));
}

void count(const DominoBoard& board, Job& job) {
  const std::optional<std::uint64_t> limit = job.request.limit;
  const Count layouts =
      limit ? count_layouts_up_to(board, *limit, job.options) : count_layouts(board, job.options);
  job.print_count(layouts, !limit || layouts != *limit);
  if (layouts.to_uint64() == 0) note_imbalance(board, job);
}

void solve(const DominoBoard& board, Job& job) {
  if (const std::optional<Layout> layout = find_layout(board, job.options))
    return show(board, *layout, job);
  note_imbalance(board, job);
  job.decline("no layout");
  if (job.request.json) job.print_json(to_json(std::optional<Layout>()));
}

void list(const DominoBoard& board, Job& job) {
  const auto show_one = [&](const Layout& layout) { show(board, layout, job); };
  if (job.stream(list_layouts(board, job.options), show_one) > 0) return;
  note_imbalance(board, job);
  job.decline("no layout");
}

void convert(const DominoBoard& board, Job& job) {
  const BoardFormat format = job.request.to.value_or(BoardFormat::grid);
  const bool holds_one = format == BoardFormat::dlx || format == BoardFormat::cnf;
  if (holds_one && job.index() > 0 && !job.request.json) {
    throw InputError(
        "a DLX or CNF file holds one board: convert them one at a time, or use --json");
  }
  const std::string text = write_board(board, format, job.title());
  if (job.request.json) return job.print_json(with_field("{}", "text", json_string(text)));
  job.print(format == BoardFormat::grid && job.index() > 0 ? '\n' + text : text);
}

}  // namespace

Status dominoes_count(const Request& request) {
  return for_each_board<DominoBoard>(request, Pace::parallel, count);
}

Status dominoes_solve(const Request& request) {
  return for_each_board<DominoBoard>(request, Pace::parallel, solve);
}

Status dominoes_list(const Request& request) {
  return for_each_board<DominoBoard>(request, Pace::streamed, list);
}

Status dominoes_convert(const Request& request) {
  return for_each_board<DominoBoard>(request, Pace::parallel, convert);
}

}  // namespace setpiece::cli

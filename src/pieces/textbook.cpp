#include "pieces/textbook.hpp"

#include <algorithm>
#include <utility>

#include "setpiece/errors.hpp"

namespace setpiece {
namespace pieces {

TextbookSearch::TextbookSearch(const PieceBoard& board, Piece piece, Method method)
    : moves_(rules_of(piece).moves.size()),
      slides_(rules_of(piece).slides),
      columns_(board.columns()) {
  if (std::int64_t{board.rows()} * board.columns() > 1 << 22U) {
    throw InputError("the textbook search takes boards of up to 2^22 cells");
  }
  const bool by_colour = rules_of(piece).keeps_colour && method != Method::plain;
  const std::span<const Cell> moves = rules_of(piece).moves;
  const int cells = board.rows() * board.columns();
  std::vector<std::vector<Site>> parts(by_colour ? 2 : 1);
  std::vector<std::array<int, most_moves>> lines_at;
  int lines = 0;
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      Site site = {{row, column}, {}};
      for (std::size_t way = 0; way < moves_; ++way) {
        const Cell before = {row - moves[way].row, column - moves[way].column};
        const bool goes_on = board.contains(before) && board.at(before) != Square::wall;
        const int index = goes_on ? before.row * columns_ + before.column : cells;
        site.watched[way] = !slides_ ? index : goes_on ? lines_at[index][way] : lines++;
      }
      lines_at.push_back(site.watched);
      if (board.at(site.cell) == Square::free) {
        parts[by_colour ? (row + column) % 2 : 0].push_back(site);
      }
    }
  }
  holder_.assign(slides_ ? lines : cells + 1, vacant);
  parts_ = std::make_shared<const decltype(parts)>(std::move(parts));
}

Step TextbookSearch::step(Step::Action action, Cell cell) const {
  return {action, Step::Reason::none, cell, {}, static_cast<int>(placed_.size()), part_};
}

void TextbookSearch::hold(const Site& site, int holder) {
  if (slides_) {
    for (const int line : std::span(site.watched).first(moves_)) holder_[line] = holder;
  } else {
    holder_[site.cell.row * columns_ + site.cell.column] = holder;
  }
}

Step TextbookSearch::decide(const std::vector<Site>& sites) {
  const Site& site = sites[site_];
  for (const int line : std::span(site.watched).first(moves_)) {
    if (holder_[line] == vacant) continue;
    Step rejection = step(Step::Action::reject, site.cell);
    rejection.reason = Step::Reason::attacked;
    rejection.other = sites[holder_[line]].cell;
    ++site_;
    return rejection;
  }
  hold(site, site_);
  placed_.push_back(site_++);
  return step(Step::Action::place, site.cell);
}

std::optional<Step> TextbookSearch::next() {
  for (; part_ < parts(); ++part_, site_ = 0, best_ = 0) {
    const std::vector<Site>& sites = (*parts_)[part_];
    if (std::exchange(attempting_, false)) return decide(sites);
    if (placed_.size() > best_) {
      best_ = placed_.size();
      return step(Step::Action::solution, sites[placed_.back()].cell);
    }
    if (site_ < std::ssize(sites)) {
      attempting_ = true;
      return step(Step::Action::attempt, sites[site_].cell);
    }
    if (!placed_.empty()) {
      const Site& last = sites[placed_.back()];
      site_ = placed_.back() + 1;
      placed_.pop_back();
      hold(last, vacant);
      return step(Step::Action::undo, last.cell);
    }
  }
  return std::nullopt;
}

std::vector<Cell> TextbookSearch::cells() const {
  std::vector<Cell> cells;
  cells.reserve(placed_.size());
  for (const int site : placed_) cells.push_back((*parts_)[part_][site].cell);
  return cells;
}

namespace {

// Runs on to the next step that changes the board or the record.
std::optional<Step> next_gain(TextbookSearch& search, Meter& meter) {
  while (const std::optional<Step> step = search.next()) {
    meter.work(2);
    if (step->action == Step::Action::place) meter.add_nodes(1);
    if (step->action == Step::Action::place || step->action == Step::Action::solution) return step;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Cell> textbook_best(const PieceBoard& board, Piece piece, Method method, Meter& meter) {
  TextbookSearch search(board, piece, method);
  meter.add_nodes(search.parts());
  std::array<std::vector<Cell>, 2> best;
  while (const std::optional<Step> step = next_gain(search, meter)) {
    if (step->action != Step::Action::solution) continue;
    best[step->part] = search.cells();
    meter.work(step->placed);
  }
  best[0].insert(best[0].end(), best[1].begin(), best[1].end());
  std::ranges::sort(best[0]);
  return best[0];
}

std::vector<std::vector<Count>> textbook_counts(const PieceBoard& board, Piece piece, Method method,
                                                Meter& meter) {
  TextbookSearch search(board, piece, method);
  meter.add_nodes(search.parts());
  std::vector<std::vector<Count>> counts(search.parts(), {1});
  while (const std::optional<Step> step = next_gain(search, meter)) {
    if (step->action != Step::Action::place) continue;
    std::vector<Count>& of_part = counts[step->part];
    if (step->placed == std::ssize(of_part)) of_part.emplace_back();
    of_part[step->placed] += 1;
  }
  return counts;
}

Cursor<std::vector<Cell>> textbook_placements(const PieceBoard& board, Piece piece,
                                              std::optional<std::uint64_t> pieces,
                                              const Options& options) {
  return metered_cursor<std::vector<Cell>>(
      options,
      [pieces, search = TextbookSearch(board, piece, Method::plain),
       empty_is_due =
           pieces.value_or(0) == 0](Meter& meter) mutable -> std::optional<std::vector<Cell>> {
        if (std::exchange(empty_is_due, false)) return std::vector<Cell>();
        while (const std::optional<Step> step =
                   pieces == 0 ? std::nullopt : next_gain(search, meter)) {
          const bool wanted = !pieces || std::cmp_equal(*pieces, step->placed);
          if (step->action == Step::Action::place && wanted) return search.cells();
        }
        return std::nullopt;
      });
}

}  // namespace pieces

Cursor<Step> trace_placements(const PieceBoard& board, Piece piece, Method method) {
  return Cursor<Step>(
      [search = pieces::TextbookSearch(board, piece, method)]() mutable { return search.next(); });
}

}  // namespace setpiece

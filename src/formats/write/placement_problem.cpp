#include <algorithm>
#include <numeric>
#include <string>

#include "formats/write/clauses.hpp"
#include "pieces/line_system.hpp"
#include "setpiece/write.hpp"
#include "support/message.hpp"

// A piece board in the formats that other solvers read, with one solution for each placement.
namespace setpiece {
namespace {

using formats::Literal;
using packing::Item;
using packing::Option;

class PlacementProblem {
 public:
  /// With no number of pieces, any will do.
  PlacementProblem(Sink& sink, const PieceBoard& board, Piece piece,
                   std::optional<std::uint64_t> pieces, Meter& meter)
      : sink_(sink),
        meter_(meter),
        system_(board, piece, meter),
        problem_(system_.problem()),
        pieces_(pieces),
        is_filled_(problem_.item_count()) {
    packing::Packing all(problem_.option_count());
    std::iota(all.begin(), all.end(), 0);
    for (const Cell cell : system_.cells_of(all)) in_row_order_.push_back(system_.option_at(cell));
    if (pieces_) pieces_ = std::min<std::uint64_t>(*pieces_, all.size() + 1);
    if (const std::vector<Item> family = system_.smallest_family(); pieces_ == family.size())
      filled_ = family;
    for (const Item item : filled_) is_filled_[item] = true;
  }

  // Where the number of pieces is free, a cell is a primary item, with an option for leaving it
  // empty.
  void write_dlx() {
    const bool has_empty_options = pieces_.value_or(0) == 0;
    const bool counts_pieces = !has_empty_options && filled_.empty();
    if (has_empty_options) sink_.write("board");
    if (counts_pieces) sink_.write(std::to_string(pieces_.value_or(0)) + "|pieces");
    for (const Item item : filled_)
      sink_.write((item == filled_.front() ? "l" : " l") + std::to_string(item));
    if (!has_empty_options && problem_.option_count() > 0) sink_.write(" |");
    for (const Option option : in_row_order_) sink_.write(' ' + name_of(option));
    const char* bar = has_empty_options ? " |" : "";
    for (Item item = 0; item < problem_.item_count(); ++item) {
      if (is_written(item) && !is_filled_[item])
        sink_.write(std::exchange(bar, "") + (" l" + std::to_string(item)));
    }
    sink_.write(has_empty_options ? "\nboard\n" : "\n");
    for (const Option option : in_row_order_) {
      if (has_empty_options) sink_.write(name_of(option) + '\n');
      if (pieces_ == 0) continue;
      sink_.write(name_of(option) + (counts_pieces ? " pieces" : ""));
      for (const Item item : problem_.items_of(option)) {
        if (is_written(item)) sink_.text += " l" + std::to_string(item);
      }
      sink_.text += '\n';
    }
  }

  void write_cnf() {
    const auto cells = static_cast<Literal>(in_row_order_.size());
    formats::Clauses::write(
        sink_, message("The first {} variables are the free cells, in row order.", cells), cells,
        meter_, [this](formats::Clauses& clauses) { constrain(clauses); });
  }

 private:
  [[nodiscard]] bool is_written(Item item) const {
    return is_filled_[item] || problem_.holders_of(item).size() > 1;
  }
  [[nodiscard]] std::string name_of(Option option) const {
    return 'r' + std::to_string(system_.cell_of(option).row + 1) + 'c' +
           std::to_string(system_.cell_of(option).column + 1);
  }

  void constrain(formats::Clauses& clauses) {
    std::vector<Literal> variable_of(problem_.option_count());
    for (Literal variable = 0; const Option option : in_row_order_)
      variable_of[option] = ++variable;
    packing::Rivals rivals(problem_);
    for (const Option option : in_row_order_) {
      for (const Option rival : rivals.of(option, meter_)) {
        if (variable_of[rival] > variable_of[option])
          clauses.add({-variable_of[option], -variable_of[rival]});
      }
    }
    for (const Item item : filled_) {
      std::vector<Literal> line;
      for (const Option option : problem_.holders_of(item)) line.push_back(variable_of[option]);
      clauses.add(line);
    }
    if (!pieces_ || !filled_.empty()) return;
    std::ranges::sort(variable_of);
    clauses.between(variable_of, *pieces_, *pieces_);
  }

  Sink& sink_;
  Meter& meter_;
  pieces::LineSystem system_;
  const packing::SetPacking& problem_;
  std::optional<std::uint64_t> pieces_;
  std::vector<Option> in_row_order_;
  std::vector<Item> filled_;  // a family with as many lines as there are pieces, if there is one
  std::vector<bool> is_filled_;
};

}  // namespace

void write_placement_problem(Sink& sink, const PieceBoard& board, Piece piece, Size size,
                             BoardFormat format, const Options& options) {
  if (format != BoardFormat::dlx && format != BoardFormat::cnf)
    throw InputError("a piece board converts only to dlx or cnf");
  if (size.kind == Size::Kind::best) size = Size::exactly(max_pieces(board, piece, options));
  Meter meter(options);
  PlacementProblem problem(sink, board, piece,
                           size.kind == Size::Kind::any ? std::nullopt : std::optional(size.pieces),
                           meter);
  format == BoardFormat::dlx ? problem.write_dlx() : problem.write_cnf();
}

}  // namespace setpiece

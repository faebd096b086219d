#include <algorithm>
#include <numeric>
#include <string>

#include "pieces/line_system.hpp"
#include "setpiece/write.hpp"
#include "support/message.hpp"

// A piece board in the formats that other solvers read, with one solution for each placement.
namespace setpiece {
namespace {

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
    constexpr std::uint64_t most_clauses = 100'000'000;  // over a gigabyte of text
    std::uint64_t clauses = 0;
    const std::int64_t variables = for_each_clause([&](const Clause& /*clause*/) {
      if (++clauses > most_clauses) throw InputError("the CNF would pass 10^8 clauses");
    });
    sink_.write(message("c The first {} variables are the free cells, in row order.\np cnf {} {}\n",
                        in_row_order_.size(), variables, clauses));
    for_each_clause([&](const Clause& clause) {
      for (const std::int64_t literal : clause) (sink_.text += std::to_string(literal)) += ' ';
      sink_.write("0\n");
    });
  }

 private:
  using Clause = std::vector<std::int64_t>;

  [[nodiscard]] bool is_written(Item item) const {
    return is_filled_[item] || problem_.holders_of(item).size() > 1;
  }
  [[nodiscard]] std::string name_of(Option option) const {
    return 'r' + std::to_string(system_.cell_of(option).row + 1) + 'c' +
           std::to_string(system_.cell_of(option).column + 1);
  }

  // Returns the number of variables.
  std::int64_t for_each_clause(auto take) {
    std::vector<std::int64_t> variable_of(problem_.option_count());
    std::int64_t variables = 0;
    for (const Option option : in_row_order_) variable_of[option] = ++variables;
    Clause clause;
    packing::Rivals rivals(problem_);
    for (const Option option : in_row_order_) {
      for (const Option rival : rivals.of(option, meter_)) {
        if (variable_of[rival] > variable_of[option])
          take(clause = {-variable_of[option], -variable_of[rival]});
      }
    }
    for (const Item item : filled_) {
      clause.clear();
      for (const Option option : problem_.holders_of(item)) clause.push_back(variable_of[option]);
      take(clause);
    }
    return pieces_ && filled_.empty() ? count_pieces(variables, *pieces_, take) : variables;
  }

  // A counter: after each cell, at_least[k] is true just when k of the cells so far have a piece.
  // The cells decide every one of its variables, so it adds no models.
  static std::int64_t count_pieces(std::int64_t cells, std::uint64_t pieces, auto take) {
    std::int64_t variables = cells;
    const std::int64_t truth = ++variables;
    take({truth});
    std::vector<std::int64_t> at_least(pieces + 2, -truth);
    at_least[0] = truth;
    for (std::int64_t cell = 1; cell <= cells; ++cell) {
      for (auto count = std::min<std::uint64_t>(cell, pieces + 1); count > 0; --count) {
        const std::int64_t before = std::exchange(at_least[count], ++variables);
        take({-before, variables});
        take({-cell, -at_least[count - 1], variables});
        take({-variables, before, cell});
        take({-variables, at_least[count - 1]});
      }
    }
    take({at_least[pieces]});
    take({-at_least[pieces + 1]});
    return variables;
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

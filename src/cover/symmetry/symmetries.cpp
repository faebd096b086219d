#include "cover/symmetry/symmetries.hpp"

#include <algorithm>
#include <utility>

#include "support/disjoint_sets.hpp"
#include "support/random.hpp"

// The *base* is a list of points that leave every point alone in its cell, once each has been
// given a cell of its own (individualised). Only the identity fixes them all. From the last to the
// first, each is exchanged for the others of its cell, and the rest of the base is then matched
// depth first. That gives generators for a chain of stabilisers.
namespace setpiece::cover {
namespace {

// The work grows as the square of the base's length.
constexpr std::size_t longest_base = 200;
// Where refinement is weak, a failing match can take exponential time. So it has this many
// refinements beyond one for each level.
constexpr std::size_t spare_refinements = 40;

class SymmetrySearch {
 public:
  SymmetrySearch(const ExactCover& problem, std::uint64_t budget, double memory, Meter& meter)
      : problem_(problem),
        meter_(meter),
        deadline_(meter.work_done() + budget),
        memory_(memory),
        graph_(problem, meter) {}

  Symmetries run(Item item) && {
    if (choose_base(graph_.point_of(item))) {
      DisjointSets orbits(levels_.front().cells.size());
      for (std::size_t level = levels_.size() - 1; level-- > 0;) find_orbit(level, orbits);
    }
    if (const auto& known = problem_.listing().known_symmetries) {
      for (const std::vector<Item>& images : *known) try_known(images);
    }
    return std::move(found_);
  }

 private:
  using Point = Graph::Point;
  struct Level {
    Graph::Partition cells;
    Word signature = 0;
    Point base = 0;
  };

  bool has_work_left() {
    found_.is_cut_short |= meter_.work_done() > deadline_;
    return !found_.is_cut_short;
  }
  bool take_memory(std::size_t bytes) { return (memory_ -= static_cast<double>(bytes)) >= 0; }

  Level refined(Graph::Partition cells) {
    const Word signature = graph_.refine(cells, meter_);
    return {std::move(cells), signature};
  }
  Level individualised(Graph::Partition cells, Point point) {
    cells[point] = Random::mix(cells[point] + 1);
    return refined(std::move(cells));
  }

  bool choose_base(Point first) {
    levels_.push_back(refined(graph_.first_partition()));
    while (const std::optional<Point> crowded = graph_.crowded_point(levels_.back().cells)) {
      Level& last = levels_.back();
      if (levels_.size() > longest_base || !has_work_left() ||
          !take_memory(2 * sizeof(Word) * last.cells.size()))
        return false;
      last.base = std::ranges::count(last.cells, last.cells[first]) > 1 ? first : *crowded;
      levels_.push_back(individualised(last.cells, last.base));
    }
    return true;
  }

  void find_orbit(std::size_t level, DisjointSets& orbits) {
    const auto& [cells, signature, base] = levels_[level];
    std::vector<Point> failed;
    double size = 0;
    for (Point point = 0; point < cells.size() && has_work_left(); ++point) {
      const auto is_alike = [&](Point other) { return orbits.find(other) == orbits.find(point); };
      if (cells[point] != cells[base] || std::ranges::any_of(failed, is_alike)) continue;
      if (!is_alike(base)) {
        refinements_left_ = levels_.size() + spare_refinements;
        std::optional<Graph::Automorphism> map = match_below(level, cells, point);
        if (!map || !keep(std::move(map->options))) {
          failed.push_back(point);
          continue;
        }
        for (Point from = 0; from < cells.size(); ++from) orbits.join(from, map->points[from]);
      }
      ++size;
    }
    found_.order *= std::max(size, 1.0);
  }

  // Takes `point` in place of the level's base. NOLINTNEXTLINE(misc-no-recursion)
  std::optional<Graph::Automorphism> match_below(std::size_t level, const Graph::Partition& cells,
                                                 Point point) {
    if (refinements_left_ == 0 || !has_work_left()) return std::nullopt;
    --refinements_left_;
    const Level& wanted = levels_[++level];
    const Level next = individualised(cells, point);
    if (next.signature != wanted.signature) return std::nullopt;
    if (level + 1 == levels_.size()) return graph_.match(wanted.cells, next.cells, meter_);
    for (Point other = 0; other < next.cells.size(); ++other) {
      if (next.cells[other] != wanted.cells[wanted.base]) continue;
      if (auto map = match_below(level, next.cells, other)) return map;
    }
    return std::nullopt;
  }

  // Each item is marked with its image's name on one side, and with its own on the other.
  void try_known(const std::vector<Item>& images) {
    Graph::Partition from = graph_.first_partition();
    Graph::Partition to = from;
    for (Item item = 0; item < problem_.item_count(); ++item) {
      const Item name = problem_.item_names()[item];
      from[graph_.point_of(item)] += Random::mix(Word{images.at(name)} + 1);
      to[graph_.point_of(item)] += Random::mix(Word{name} + 1);
    }
    auto map = graph_.match(refined(from).cells, refined(to).cells, meter_);
    if (map && keep(std::move(map->options))) found_.order = std::max(found_.order, 2.0);
  }

  bool keep(Permutation generator) {
    if (!take_memory(sizeof(Option) * generator.size())) return false;
    found_.generators.push_back(std::move(generator));
    return true;
  }

  const ExactCover& problem_;
  Meter& meter_;
  std::uint64_t deadline_;
  double memory_;
  Graph graph_;
  std::vector<Level> levels_;
  std::size_t refinements_left_ = 0;
  Symmetries found_;
};

}  // namespace

Symmetries find_symmetries(const ExactCover& problem, Item item, std::uint64_t budget,
                           double memory, Meter& meter) {
  // Each member may be a colour of its own.
  const double graph_bytes = 4 * problem.bytes();
  if (graph_bytes > memory) return {};
  return SymmetrySearch(problem, budget, memory - graph_bytes, meter).run(item);
}

}  // namespace setpiece::cover

#include "matching/bit_matrix.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "support/vectors.hpp"

namespace setpiece::matching {
namespace {

// The first neighbour of `left` that is in `among`. The scan resumes at word `scanned`, and
// advances it. `among` is soon mostly empty, so it is tested first, and little of the matrix is
// read.
inline Vertex next_neighbour(const BitMatrix& matrix, Vertex left, const Bits& among,
                             Vertex& scanned) {
  const BitRow row = matrix.rows[left];
  const Vertex end = (row.first + row.length + 63) / 64;
  for (Vertex word = std::max(scanned, row.first / 64); word < end; ++word) {
    while (word + 4 < end &&
           (among[word] | among[word + 1] | among[word + 2] | among[word + 3]) == 0) {
      word += 4;
    }
    if (among[word] == 0) continue;
    const Word edges = 64 * word < row.first ? row.bits_at(matrix.bits, 0) << row.first % 64
                                             : row.bits_at(matrix.bits, 64 * word - row.first);
    if ((edges & among[word]) == 0) continue;
    scanned = word;
    return 64 * word + static_cast<Vertex>(std::countr_zero(edges & among[word]));
  }
  scanned = end;
  return nobody;
}

// From a row's first edge to its last.
Vertex span_of(const Word* bits, const BitRow& row) {
  Vertex first = 0;
  while (first < row.length && row.bits_at(bits, first) == 0) first += 64;
  if (first >= row.length) return 0;
  Vertex last = (row.length - 1) / 64 * 64;
  while (row.bits_at(bits, last) == 0) last -= 64;
  return last + static_cast<Vertex>(std::bit_width(row.bits_at(bits, last))) - first -
         static_cast<Vertex>(std::countr_zero(row.bits_at(bits, first)));
}

SETPIECE_KERNEL Vertex degree_of(const Word* bits, const BitRow& row) {
  Vertex degree = 0;
  for (std::size_t k = 0; k < row.length; k += 64) degree += std::popcount(row.bits_at(bits, k));
  return degree;
}

// Finds augmenting paths in phases of vertex-disjoint breadth-first searches, with Pothen and Fan's
// lookahead: a search stops at the first vertex that has a free neighbour. No search reads a row
// that another of its phase has read, so a phase reads the matrix once at most.
class Augmenter {
 public:
  Augmenter(const BitMatrix& matrix, Meter& meter)
      : matrix_(matrix),
        meter_(meter),
        matching_(static_cast<Vertex>(matrix.rows.size()), matrix.right_count),
        free_(words_for(matrix.right_count), ~Word{0}),
        scanned_for_free_(matrix.rows.size()) {}

  /// Gives each row in turn, smallest first, its first free neighbour. That is already optimal
  /// where the rows nest, as in a staircase. Returns how many are left out.
  std::size_t start_greedily(Vertex (*measure)(const Word*, const BitRow&));
  Matching finish();

 private:
  struct Visit {
    Vertex left;
    std::uint32_t parent;  // its index in the queue
  };

  Vertex take_free_neighbour(Vertex left);
  bool augment_from(Vertex root);

  const BitMatrix& matrix_;
  Meter& meter_;
  Matching matching_;
  Bits free_;
  Bits unvisited_;
  std::vector<Vertex> scanned_for_free_;  // a matched vertex is never free again
  std::vector<Vertex> unmatched_;
  std::vector<Visit> queue_;
};

Vertex Augmenter::take_free_neighbour(Vertex left) {
  const Vertex right = next_neighbour(matrix_, left, free_, scanned_for_free_[left]);
  if (right != nobody) clear_bit(free_.data(), right);
  meter_.work(4);
  return right;
}

bool Augmenter::augment_from(Vertex root) {
  queue_ = {{root, 0}};
  Vertex right = nobody;
  std::uint32_t read = 0;
  for (; read < queue_.size() && right == nobody; ++read) {
    const Vertex left = queue_[read].left;
    meter_.work(matrix_.rows[left].length / 64);
    meter_.add_nodes(1);
    for (Vertex scanned = 0; right == nobody;) {
      const Vertex taken = next_neighbour(matrix_, left, unvisited_, scanned);
      if (taken == nobody) break;
      clear_bit(unvisited_.data(), taken);
      queue_.push_back({matching_.left_of[taken], read});
      right = take_free_neighbour(queue_.back().left);
    }
  }
  if (right == nobody) return false;
  for (std::size_t unread = read; unread < queue_.size(); ++unread) {
    set_bit(unvisited_.data(), matching_.right_of[queue_[unread].left]);
  }
  for (Visit visit = queue_.back(); right != nobody; visit = queue_[visit.parent]) {
    const Vertex released = matching_.right_of[visit.left];
    matching_.join(visit.left, right);
    right = released;
  }
  return true;
}

std::size_t Augmenter::start_greedily(Vertex (*measure)(const Word*, const BitRow&)) {
  std::vector<Vertex> size;
  for (const BitRow& row : matrix_.rows) {
    size.push_back(measure(matrix_.bits, row));
    meter_.work(1 + row.length / 32);
  }
  unmatched_.resize(size.size());
  std::iota(unmatched_.begin(), unmatched_.end(), 0);
  std::erase_if(unmatched_, [&](Vertex left) { return size[left] == 0; });
  std::ranges::stable_sort(unmatched_, {}, [&](Vertex left) { return size[left]; });
  std::erase_if(unmatched_, [&](Vertex left) {
    meter_.work(matrix_.rows[left].length / 64);
    const Vertex right = take_free_neighbour(left);
    if (right != nobody) matching_.join(left, right);
    return right != nobody;
  });
  meter_.add_nodes(size.size());
  return unmatched_.size();
}

Matching Augmenter::finish() {
  // A search that fails before any of its phase has succeeded has visited a Hungarian tree. No
  // augmenting path will ever enter it, so later phases leave it out.
  Bits hopeful(free_.size(), ~Word{0});
  while (!unmatched_.empty()) {
    unvisited_ = hopeful;
    bool augmented = false;
    std::erase_if(unmatched_, [&](Vertex left) {
      if (augment_from(left)) return augmented = true;
      if (!augmented) hopeful = unvisited_;
      return !augmented;
    });
    std::ranges::reverse(unmatched_);
  }
  return std::move(matching_);
}

}  // namespace

Matching match_dense(const BitMatrix& matrix, Meter& meter) {
  meter.enter("matching");
  // A row's span is the better greedy order for a regular shape with random holes, and its degree
  // where the columns are shuffled.
  constexpr std::size_t few = 64;
  Augmenter by_span(matrix, meter);
  const std::size_t left_out = by_span.start_greedily(span_of);
  if (left_out > few) {
    Augmenter by_degree(matrix, meter);
    if (by_degree.start_greedily(degree_of) < left_out) return by_degree.finish();
  }
  return by_span.finish();
}

std::vector<bool> reached_rights(const BitMatrix& matrix, const Matching& matching, Meter& meter) {
  std::vector<bool> reached(matrix.right_count);
  Bits unreached(words_for(matrix.right_count), ~Word{0});
  std::vector<Vertex> pending;
  for (Vertex left = 0; left < matrix.rows.size(); ++left) {
    if (matching.right_of[left] == nobody) pending.push_back(left);
  }
  while (!pending.empty()) {
    const Vertex left = pending.back();
    pending.pop_back();
    meter.work(8 + matrix.rows[left].length / 64);
    Vertex scanned = 0;
    for (Vertex right = 0; (right = next_neighbour(matrix, left, unreached, scanned)) != nobody;) {
      clear_bit(unreached.data(), right);
      reached[right] = true;
      pending.push_back(matching.left_of[right]);
    }
  }
  return reached;
}

}  // namespace setpiece::matching

#include "matching/bit_matrix.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "board/vectors.hpp"

namespace setpiece::matching {
namespace {

// The first neighbour in `among`, looking on from `scanned`, which it advances.
Vertex next_neighbour(const BitMatrix& matrix, Vertex left, const Bits& among, Vertex& scanned) {
  const BitRow& row = matrix.rows[left];
  for (; scanned < row.length; scanned += 64) {
    const Word found =
        row.bits_at(matrix.bits, scanned) & window(among.data(), row.first + scanned);
    if (found != 0) return row.first + scanned + static_cast<Vertex>(std::countr_zero(found));
  }
  return nobody;
}

SETPIECE_KERNEL Vertex degree_of(const Word* bits, const BitRow& row) {
  Vertex degree = 0;
  for (std::size_t k = 0; k < row.length; k += 64) degree += std::popcount(row.bits_at(bits, k));
  return degree;
}

// Pothen and Fan's method: rounds of depth-first searches that share no vertex, each of which looks
// for a free neighbour before it goes deeper. A round reads each row once at most.
class Augmenter {
 public:
  Augmenter(const BitMatrix& matrix, Meter& meter)
      : matrix_(matrix),
        meter_(meter),
        matching_(static_cast<Vertex>(matrix.rows.size()), matrix.right_count),
        free_(words_for(matrix.right_count), ~Word{0}),
        scanned_for_free_(matrix.rows.size()) {}

  Matching run();

 private:
  struct Visit {
    Vertex left;
    Vertex scanned = 0;
  };

  Vertex take_free_neighbour(Vertex left);
  bool augment_from(Vertex root);

  const BitMatrix& matrix_;
  Meter& meter_;
  Matching matching_;
  Bits free_;
  Bits unvisited_;
  std::vector<Vertex> scanned_for_free_;  // a matched vertex is never free again
  std::vector<Visit> path_;
};

Vertex Augmenter::take_free_neighbour(Vertex left) {
  const Vertex right = next_neighbour(matrix_, left, free_, scanned_for_free_[left]);
  if (right != nobody) clear_bit(free_.data(), right);
  meter_.work(8 + matrix_.rows[left].length / 64);
  meter_.add_nodes(1);
  return right;
}

bool Augmenter::augment_from(Vertex root) {
  path_ = {{root}};
  Vertex right = take_free_neighbour(root);
  while (right == nobody && !path_.empty()) {
    const Vertex taken =
        next_neighbour(matrix_, path_.back().left, unvisited_, path_.back().scanned);
    if (taken == nobody) {
      path_.pop_back();
      continue;
    }
    clear_bit(unvisited_.data(), taken);
    path_.push_back({matching_.left_of[taken]});
    right = take_free_neighbour(path_.back().left);
  }
  if (right == nobody) return false;
  for (; !path_.empty(); path_.pop_back()) {
    const Vertex released = matching_.right_of[path_.back().left];
    matching_.join(path_.back().left, right);
    right = released;
  }
  return true;
}

Matching Augmenter::run() {
  // Shortest lists first is already optimal where they nest, as in a staircase.
  std::vector<Vertex> degree;
  for (const BitRow& row : matrix_.rows) degree.push_back(degree_of(matrix_.bits, row));
  std::vector<Vertex> unmatched(degree.size());
  std::iota(unmatched.begin(), unmatched.end(), 0);
  std::ranges::stable_sort(unmatched, {}, [&](Vertex left) { return degree[left]; });
  std::erase_if(unmatched, [&](Vertex left) {
    const Vertex right = take_free_neighbour(left);
    if (right != nobody) matching_.join(left, right);
    return right != nobody;
  });

  // What a search visits in vain, before any of its round has succeeded, is a dead end for ever.
  Bits hopeful(free_.size(), ~Word{0});
  while (!unmatched.empty()) {
    unvisited_ = hopeful;
    bool augmented = false;
    std::erase_if(unmatched, [&](Vertex left) {
      if (augment_from(left)) return augmented = true;
      if (!augmented) hopeful = unvisited_;
      return !augmented;
    });
    std::ranges::reverse(unmatched);
  }
  return std::move(matching_);
}

}  // namespace

Matching match_dense(const BitMatrix& matrix, Meter& meter) {
  meter.enter("matching");
  return Augmenter(matrix, meter).run();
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

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <numeric>
#include <span>
#include <vector>

#include "cover/model/triple_problem.hpp"
#include "setpiece/count.hpp"
#include "support/meter.hpp"
#include "support/multiword.hpp"

// The states of a TripleSweep, in increasing order of key. A move adds the same number to every key
// that allows it, so it keeps that order, and a stage is a merge of sorted lists: no hashing, and
// no random access. No key uses its top bit.
namespace setpiece::cover {

/// A buffer that is not cleared, so its pages cost nothing until they are written.
template <class Value>
class Buffer {
 public:
  /// Loses the contents if it must grow.
  Value* at_least(std::size_t size) {
    if (size > size_) {
      values_.reset();
      values_ = std::make_unique_for_overwrite<Value[]>(size_ = size);
    }
    return data();
  }
  [[nodiscard]] Value* data() const { return values_.get(); }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  std::unique_ptr<Value[]> values_;
  std::size_t size_ = 0;
};

template <class Key>
struct Layer {
  Layer() {
    *keys.at_least(1) = 0;
    *counts.at_least(1) = 1;
  }
  [[nodiscard]] std::span<const Word> count(std::size_t state) const {
    return {counts.data() + state * words, words};
  }

  Buffer<Key> keys;
  Buffer<Word> counts;
  std::size_t size = 1;
  std::size_t words = 1;
  Word top_bits = 1;  ///< the union of every count's top word
};

/// Makes one layer from another, a *slice* of the keys at a time, so that its lists stay in the
/// cache.
template <class Key>
class Merger {
 public:
  /// Takes one of the options, after which `closing` must be covered and leaves the key.
  /// Returns false if `next` would pass `most_bytes`.
  bool advance(const Layer<Key>& layer, const std::vector<Key>& options, Key closing,
               Layer<Key>& next, double most_bytes, Meter& meter) {
    layer_ = &layer;
    options_ = options;
    closing_ = closing;
    words_ = layer.words + (layer.top_bits > ~Word{0} / degree ? 1 : 0);
    const auto fitting = static_cast<std::size_t>(std::clamp(
        most_bytes / static_cast<double>(sizeof(Key) + words_ * sizeof(Word)), 0.0, 0x1p60));
    const std::size_t most = layer.size * options.size();
    if (next.keys.size() < most || next.counts.size() < most * words_) {
      next.keys.at_least(std::min(fitting, 2 * most));
      next.counts.at_least(std::min(fitting, 2 * most) * words_);
    }
    room_ = std::min({fitting, next.keys.size(), next.counts.size() / words_});
    next.size = next.top_bits = 0;
    next.words = words_;

    const bool is_shared = meter.has_threads() && layer.size > 4 * slice_states;
    workers_.resize(std::max(workers_.size(), is_shared ? slices_per_wave : 1));
    for (Marks from = {}; from != all_done();) {
      std::size_t wave = 0;
      for (; wave < (is_shared ? slices_per_wave : 1) && from != all_done(); ++wave) {
        workers_[wave].from = from;
        from = workers_[wave].to = end_of_slice(from);
      }
      if (!take_wave(wave, next, meter)) return false;
    }
    meter.add_nodes(next.size);
    return true;
  }

 private:
  static constexpr std::size_t degree = TripleProblem::max_degree;
  static constexpr Key no_key = ~Key{0};
  // A slice takes this many states at most for each move, and threads share this many slices.
  static constexpr std::size_t slice_states = 2048;
  static constexpr std::size_t slices_per_wave = 32;
  static constexpr std::uint64_t work_per_state = 12;

  // For each move, a state of the layer.
  using Marks = std::array<std::size_t, degree>;

  struct Worker {
    Marks from = {};
    Marks to = {};
    // For each move in turn, of the states that allow it: the new key, the state, and where it
    // goes.
    Buffer<Key> moved;
    Buffer<std::uint16_t> sources;
    Buffer<std::uint16_t> targets;
    Marks allowed = {};
    Buffer<Key> keys;
    std::size_t size = 0;
    std::size_t first = 0;  // in the next layer
    Word top_bits = 0;
  };
  static constexpr std::size_t list_size = slice_states + 1;

  [[nodiscard]] Marks all_done() const {
    Marks marks = {};
    std::fill_n(marks.begin(), options_.size(), layer_->size);
    return marks;
  }

  // A key plus its option is the new key plus `closing`, so sums of the two compare as new keys do.
  [[nodiscard]] Marks end_of_slice(const Marks& from) const {
    const Key* keys = layer_->keys.data();
    Key bound = no_key;
    for (std::size_t move = 0; move < options_.size(); ++move) {
      if (from[move] + slice_states < layer_->size)
        bound = std::min<Key>(bound, keys[from[move] + slice_states] + options_[move]);
    }
    Marks to = {};
    for (std::size_t move = 0; move < options_.size(); ++move) {
      const auto is_before = [&](Key key) { return key + options_[move] < bound; };
      to[move] = std::partition_point(keys + from[move],
                                      keys + std::min(layer_->size, from[move] + slice_states),
                                      is_before) -
                 keys;
    }
    return to;
  }

  // A *wave* is the slices that threads take together. Their keys are merged first, since that
  // tells each slice where its counts go.
  bool take_wave(std::size_t slices, Layer<Key>& next, Meter& meter) {
    const std::span<Worker> wave = std::span(workers_).first(slices);
    const std::size_t list = std::min(list_size, layer_->size + 1);
    for (Worker& worker : wave) {
      worker.moved.at_least(degree * std::bit_ceil(list));
      worker.sources.at_least(worker.moved.size());
      worker.targets.at_least(worker.moved.size());
      worker.keys.at_least(worker.moved.size());
    }
    meter.run_slices(slices, [&](std::size_t slice) { merge_keys(wave[slice], list); });
    for (Worker& worker : wave) {
      worker.first = std::exchange(next.size, next.size + worker.size);
      meter.work(100 + work_per_state * worker.size);
    }
    if (next.size > room_) return false;
    meter.run_slices(slices, [&](std::size_t slice) {
      switch (words_ == layer_->words ? words_ : 0) {
        case 1: return add_counts<1>(wave[slice], list, next);
        case 2: return add_counts<2>(wave[slice], list, next);
        case 3: return add_counts<3>(wave[slice], list, next);
        case 4: return add_counts<4>(wave[slice], list, next);
        default: return add_counts<0>(wave[slice], list, next);
      }
    });
    for (const Worker& worker : wave) next.top_bits |= worker.top_bits;
    return true;
  }

  // Branchless: each value is written before it is known to be wanted, and kept by advancing the
  // count.
  void merge_keys(Worker& worker, std::size_t list) const {
    for (std::size_t move = 0; move < degree; ++move) {
      Key* moved = worker.moved.data() + move * list;
      std::uint16_t* sources = worker.sources.data() + move * list;
      const Key* keys = layer_->keys.data() + worker.from[move];
      const Key option = move < options_.size() ? options_[move] : 0;
      const Key tested = option | closing_;
      const Key wanted = closing_ & ~option;
      const Key added = option - closing_;
      std::size_t allowed = 0;
      for (std::size_t state = 0, end = worker.to[move] - worker.from[move]; state < end; ++state) {
        const Key key = keys[state];
        moved[allowed] = key + added;
        sources[allowed] = static_cast<std::uint16_t>(state);
        allowed += (key & tested) == wanted ? 1 : 0;
      }
      moved[allowed] = no_key;
      worker.allowed[move] = allowed;
    }
    worker.size = options_.size() <= 2   ? merge_lists<2>(worker, list)
                  : options_.size() == 3 ? merge_lists<3>(worker, list)
                                         : merge_lists<degree>(worker, list);
  }

  template <std::size_t Moves>
  static std::size_t merge_lists(Worker& worker, std::size_t list) {
    const Key* const moved = worker.moved.data();
    std::uint16_t* const targets = worker.targets.data();
    Key* const keys = worker.keys.data();
    std::array<std::size_t, Moves> at;
    for (std::size_t move = 0; move < Moves; ++move) at[move] = move * list;
    for (std::size_t size = 0;; ++size) {
      std::array<Key, Moves> heads;
      Key least = no_key;
      for (std::size_t move = 0; move < Moves; ++move)
        least = std::min(least, heads[move] = moved[at[move]]);
      if (least == no_key) return size;
      keys[size] = least;
      for (std::size_t move = 0; move < Moves; ++move) {
        targets[at[move]] = static_cast<std::uint16_t>(size);
        at[move] += heads[move] == least ? 1 : 0;
      }
    }
  }

  // `Words` is the length of every count, or 0 where it is not known or grows.
  template <std::size_t Words>
  void add_counts(Worker& worker, std::size_t list, Layer<Key>& next) const {
    const std::size_t old_words = Words == 0 ? layer_->words : Words;
    const std::size_t words = Words == 0 ? words_ : Words;
    std::copy_n(worker.keys.data(), worker.size, next.keys.data() + worker.first);
    Word* const sums = next.counts.data() + worker.first * words;
    std::fill_n(sums, worker.size * words, 0);
    Word top_bits = 0;
    for (std::size_t move = 0; move < options_.size(); ++move) {
      const Word* const terms = layer_->counts.data() + worker.from[move] * old_words;
      for (std::size_t at = move * list, end = at + worker.allowed[move]; at < end; ++at) {
        const std::span<Word> sum(sums + worker.targets.data()[at] * words, words);
        add_words(sum, {terms + worker.sources.data()[at] * old_words, old_words});
        top_bits |= sum.back();
      }
    }
    worker.top_bits = top_bits;
  }

  std::vector<Worker> workers_;
  // Of the current stage:
  const Layer<Key>* layer_ = nullptr;
  std::span<const Key> options_;
  Key closing_ = 0;
  std::size_t words_ = 1;
  std::size_t room_ = 0;
};

/// Meet in the middle: sums the products of the pairs of states that between them cover the
/// frontier once.
template <class Key>
Count join(const Layer<Key>& front, const Layer<Key>& back, Key frontier, Meter& meter) {
  constexpr std::size_t states_per_slice = 1U << 15U;
  const std::size_t slices = front.size / states_per_slice + 1;
  const std::span<const Key> partners(back.keys.data(), back.size);
  std::vector<Count> totals(slices);
  meter.run_all(slices, [&](std::size_t slice, Meter& share) {
    std::vector<Word> total(front.words + back.words + 1);
    const std::size_t first = front.size * slice / slices;
    auto partner = std::ranges::upper_bound(partners, frontier ^ front.keys.data()[first]);
    for (std::size_t state = first; state < front.size * (slice + 1) / slices; ++state) {
      const Key rest = frontier ^ front.keys.data()[state];
      while (partner != partners.begin() && partner[-1] > rest) --partner;
      if (partner == partners.begin() || partner[-1] != rest) continue;
      add_product(total.data(), front.count(state), back.count(partner - partners.begin() - 1));
      share.work(10 + 2 * front.words * back.words);
    }
    totals[slice] = Count::from_words(total);
  });
  return std::accumulate(totals.begin(), totals.end(), Count());
}

}  // namespace setpiece::cover

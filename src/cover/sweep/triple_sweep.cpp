#include "cover/sweep/triple_sweep.hpp"

#include <span>
#include <utility>
#include <vector>

#include "cover/sweep/layer.hpp"
#include "cover/sweep/linear_arrangement.hpp"
#include "support/bits.hpp"

// A state is a key, with one bit for each frontier item that is already covered, and a count of
// some words. An item has its bit from the first step that touches it to the last, and the bit is
// then reused.
namespace setpiece::cover {
namespace {

template <class Key>
struct TripleStage {
  std::vector<Key> options;
  Key first_seen = 0;
  Key last_seen = 0;
};

// Returns nothing if a key has too few bits.
template <class Key>
std::optional<std::vector<TripleStage<Key>>> plan(const TripleProblem& problem,
                                                  const TripleOrder& order) {
  std::vector<Key> bit_of(problem.item_count());
  std::vector<std::uint32_t> seen(problem.item_count());
  std::vector<TripleStage<Key>> steps;
  Key taken = 0;
  for (const Item pivot : order.pivots) {
    TripleStage<Key>& step = steps.emplace_back();
    for (const Option option : problem.options_of(pivot)) {
      Key& mask = step.options.emplace_back(0);
      for (const Item item : problem.items_of(option)) {
        if (item == pivot || repeats_another_item(problem, item)) continue;
        if (seen[item]++ == 0) {
          if (taken == ~Key{0} >> 1U) return std::nullopt;
          bit_of[item] = ~taken & (taken + 1);
          taken |= bit_of[item];
          step.first_seen |= bit_of[item];
        }
        mask |= bit_of[item];
        if (seen[item] == problem.options_of(item).size()) step.last_seen |= bit_of[item];
      }
    }
    taken &= ~step.last_seen;
  }
  return steps;
}

template <class Key>
class MeetInTheMiddleSweep final : public TripleSweep {
 public:
  explicit MeetInTheMiddleSweep(std::vector<TripleStage<Key>> stages)
      : stages_(std::move(stages)), left_(stages_) {}

  bool take_stage(double most_bytes, Meter& meter) override {
    meter.enter("counting");
    if (left_.empty()) {
      count_ = join(front_, back_, frontier_, meter);
      return true;
    }
    const bool forward = front_.size <= back_.size;
    const TripleStage<Key>& stage = forward ? left_.front() : left_.back();
    Layer<Key>& layer = forward ? front_ : back_;
    // The three layers exchange buffers, so each may have a third of the memory.
    const Key closing = forward ? stage.last_seen : stage.first_seen;
    if (!merger_.advance(layer, stage.options, closing, next_, most_bytes / 3, meter)) return false;
    std::swap(layer, next_);
    bytes_ = std::max(
        bytes_, 3.0 * static_cast<double>(layer.size * (sizeof(Key) + layer.words * sizeof(Word))));
    if (layer.size == 0) count_ = 0;
    if (forward) frontier_ ^= stage.first_seen ^ stage.last_seen;
    left_ = forward ? left_.subspan(1) : left_.first(left_.size() - 1);
    return true;
  }

  [[nodiscard]] double bytes() const override { return bytes_; }
  [[nodiscard]] std::optional<Count> count() const override { return count_; }

 private:
  std::vector<TripleStage<Key>> stages_;
  std::span<const TripleStage<Key>> left_;
  double bytes_ = 0;
  Layer<Key> front_;
  Layer<Key> back_;
  Layer<Key> next_;
  Merger<Key> merger_;
  Key frontier_ = 0;
  std::optional<Count> count_;
};

}  // namespace

std::unique_ptr<TripleSweep> TripleSweep::start(const TripleProblem& problem,
                                                const TripleOrder& order) {
  if (auto stages = plan<Word>(problem, order))
    return std::make_unique<MeetInTheMiddleSweep<Word>>(std::move(*stages));
  if (auto stages = plan<DoubleWord>(problem, order))
    return std::make_unique<MeetInTheMiddleSweep<DoubleWord>>(std::move(*stages));
  return nullptr;
}

std::optional<Count> count_by_sweep(const TripleProblem& problem, const TripleOrder& order,
                                    double most_bytes, Meter& meter) {
  const auto sweep = problem.is_sparse() ? TripleSweep::start(problem, order) : nullptr;
  while (sweep && !sweep->count()) {
    if (!sweep->take_stage(most_bytes, meter)) return std::nullopt;
  }
  return sweep ? sweep->count() : std::nullopt;
}

}  // namespace setpiece::cover

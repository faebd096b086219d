#include "cover/sweep/sweep.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "cover/sweep/bucket.hpp"
#include "cover/sweep/keys.hpp"
#include "support/key_table.hpp"
#include "support/multiword.hpp"

// A *record* is a key and then a count. A move's result goes straight to the bucket of the first
// stage whose pivot it lacks, and equal keys are merged only when that stage comes (delayed
// duplicate detection). A large bucket is first partitioned into shards by hash, so that each
// shard's table stays in the cache.
namespace setpiece::cover {
namespace {

constexpr std::size_t records_per_shard = 1U << 13U;
constexpr unsigned most_shard_bits = 10;
// Threads share a stage as this many tasks.
constexpr std::size_t threaded_workers = 16;

// In the meter's units.
constexpr std::uint64_t work_per_record = 14;
constexpr std::uint64_t tests_per_work = 2;

template <std::size_t KeyWords>
class KeyedSweep final : public Sweep {
 public:
  KeyedSweep(Plan plan, bool has_threads)
      : plan_(std::move(plan)), most_workers_(has_threads ? threaded_workers : 1) {
    add_workers(1);
    bytes_.used =
        static_cast<std::size_t>(plan_.bytes) + workers_[0].pool.chunk_words() * sizeof(Word);
    Chunk& first = arrivals_.emplace_back(
        Chunk{std::make_unique<Word[]>(workers_[0].pool.chunk_words()), record_words()});
    first.words[KeyWords] = 1;
    arrival_count_ = 1;
  }

  bool take_stage(double most_bytes, Meter& meter) override {
    bytes_.most =
        static_cast<std::size_t>(std::min(most_bytes, 0.5 * static_cast<double>(SIZE_MAX)));
    try {
      const std::uint64_t states_before = states();
      const unsigned bits = std::min<unsigned>(
          std::bit_width(arrival_count_ / (2 * records_per_shard)), most_shard_bits);
      if (bits == 0) {
        merge_and_move(workers_[0], arrivals_, meter);
      } else {
        take_in_shards(bits, meter);
      }
      last_states_ = states() - states_before;
      gather_next_stage();
      return true;
    } catch (const ChunkPool::Exhausted&) {
      return false;
    }
  }

  [[nodiscard]] double bytes() const override { return static_cast<double>(bytes_.used); }

  [[nodiscard]] std::optional<Count> count() const override {
    if (stage_ < plan_.stages.size()) return std::nullopt;
    std::vector<Word> total(count_words_);
    for_each_record(arrivals_, [&](const Word* record) {
      add_words(total, {record + KeyWords, count_words_});
    });
    return Count::from_words(total);
  }

  [[nodiscard]] std::uint64_t next_work() const override {
    // Arrivals merge before they are tested, into about as many states as the last stage had,
    // unless each of those had very many moves.
    constexpr std::uint64_t most_merging = 16;
    const std::uint64_t states = std::max(2 * last_states_, arrival_count_ / most_merging);
    return arrival_count_ * work_per_record + std::min(arrival_count_, states) * tests();
  }
  [[nodiscard]] std::size_t stages_of_pivot() const override {
    return std::ranges::upper_bound(plan_.pivots_before, pivots_done()) -
           plan_.pivots_before.begin() - stage_;
  }
  [[nodiscard]] std::size_t pivots_done() const override { return plan_.pivots_before[stage_]; }
  [[nodiscard]] std::uint64_t states() const override {
    std::uint64_t total = 0;
    for (const Worker& worker : workers_) total += worker.states;
    return total;
  }
  [[nodiscard]] double paths() const override {
    double total = count_words_ == 1 ? 0 : 0x1p64;
    for (const Worker& worker : workers_) total += worker.paths;
    return total;
  }

 private:
  using Key = std::array<Word, KeyWords>;
  using KeyView = std::span<const Word, KeyWords>;
  // The buckets of later stages are a ring buffer. A key can skip one stage for each of its bits.
  static constexpr std::size_t ring = 128 * KeyWords;

  struct alignas(64) Worker {
    ChunkPool pool;
    std::vector<Bucket> stages = std::vector<Bucket>(ring);
    std::vector<Bucket> shards = {};
    std::vector<std::uint32_t> table = {};  // where each record ends in `merged`
    std::vector<Word> merged = {};
    std::vector<std::uint32_t> allowed = {};
    Word top_bits = 0;  // the union of the top words of its counts
    std::uint64_t states = 0;
    double paths = 0;
  };

  [[nodiscard]] std::size_t record_words() const { return KeyWords + count_words_; }
  [[nodiscard]] std::uint64_t tests() const {
    const Stage& stage = plan_.stages[stage_];
    return KeyWords * (stage.end_move - stage.first_move) / tests_per_work;
  }

  void add_workers(std::size_t workers) {
    while (workers_.size() < workers) workers_.push_back({ChunkPool(record_words(), bytes_)});
  }

  template <class Visit>
  void for_each_record(std::span<const Chunk> chunks, Visit visit) const {
    const std::size_t step = record_words();
    for (const Chunk& chunk : chunks) {
      for (const Word *record = chunk.words.get(), *end = record + chunk.size; record != end;
           record += step)
        visit(record);
    }
  }

  // Nearly all counts are one word, and a loop of unknown length would become a call to memmove.
  static void write(Word* to, const Word* key, const Word* count, std::size_t count_words) {
    for (std::size_t word = 0; word < KeyWords; ++word) to[word] = key[word];
    to[KeyWords] = count[0];
    if (count_words > 1) to[KeyWords + 1] = count[1];
    if (count_words > 2) std::copy_n(count + 2, count_words - 2, to + KeyWords + 2);
  }

  void take_in_shards(unsigned bits, Meter& meter) {
    const std::size_t shards = bit(bits);
    const std::size_t workers = std::min(most_workers_, shards);
    add_workers(workers);
    meter.run_all(workers, [&](std::size_t index, Meter& share) {
      Worker& worker = workers_[index];
      worker.shards.resize(std::max(worker.shards.size(), shards));
      const std::size_t words = count_words_;
      for (std::size_t at = index; at < arrivals_.size(); at += workers) {
        for_each_record({&arrivals_[at], 1}, [&](const Word* record) {
          Bucket& shard = worker.shards[hash_of(KeyView(record, KeyWords)) >> (64 - bits)];
          write(shard.append(KeyWords + words, worker.pool), record, record + KeyWords, words);
        });
        share.work(arrivals_[at].size);
        worker.pool.give(std::move(arrivals_[at]));
      }
    });
    meter.run_all(workers, [&](std::size_t index, Meter& share) {
      std::vector<Chunk> chunks;
      for (std::size_t shard = index; shard < shards; shard += workers, chunks.clear()) {
        for (Worker& source : std::span(workers_).first(workers))
          source.shards[shard].empty_into(chunks);
        merge_and_move(workers_[index], chunks, share);
      }
    });
  }

  // Returns the words of `merged` that it has filled.
  std::size_t merge(Worker& worker, std::span<const Chunk> chunks) const {
    std::size_t words = 0;
    for (const Chunk& chunk : chunks) words += chunk.size;
    const std::size_t step = record_words();
    const std::size_t count_words = count_words_;
    const unsigned bits = std::bit_width(3 * words / step) + 1;
    worker.table.assign(bit(bits), 0);
    if (worker.merged.size() < words) worker.merged.resize(words);
    std::uint32_t* const table = worker.table.data();
    Word* const merged = worker.merged.data();
    std::size_t end = 0;
    for_each_record(chunks, [&](const Word* record) {
      const KeyView key(record, KeyWords);
      // The top bits of the hash chose the shard, so they are the same for all these keys.
      std::uint32_t& slot = find_slot(table, bits, key, hash_of(key) << most_shard_bits,
                                      [&](std::uint32_t full) { return merged + full - step; });
      if (slot != 0) {
        add_words({merged + slot - count_words, count_words}, {record + KeyWords, count_words});
      } else {
        write(merged + end, record, record + KeyWords, count_words);
        slot = static_cast<std::uint32_t>(end += step);
      }
    });
    return end;
  }

  void merge_and_move(Worker& worker, std::vector<Chunk>& chunks, Meter& meter) const {
    const std::size_t end = merge(worker, chunks);
    for (Chunk& chunk : chunks) worker.pool.give(std::move(chunk));
    const std::size_t count_words = count_words_;
    const Transitions<KeyWords> transitions(plan_, stage_, worker.allowed);
    const std::uint64_t work_per_state = tests() + 2;
    Word top_bits = 0;
    Word paths = 0;
    for (const Word* state = worker.merged.data(); state != worker.merged.data() + end;
         state += KeyWords + count_words) {
      top_bits |= state[KeyWords + count_words - 1];
      paths += state[KeyWords];
      const std::size_t moves =
          transitions.for_each(state, [&](std::size_t /*move*/, const Key& key, std::size_t next) {
            write(worker.stages[next % ring].append(KeyWords + count_words, worker.pool),
                  key.data(), state + KeyWords, count_words);
          });
      meter.work(work_per_state + moves * (work_per_record + count_words));
    }
    worker.top_bits |= top_bits;
    worker.paths += static_cast<double>(paths);
    worker.states += end / record_words();
    meter.add_nodes(end / record_words());
    meter.work(100);
  }

  void gather_next_stage() {
    ++stage_;
    arrivals_.clear();
    Word top_bits = 0;
    for (Worker& worker : workers_) {
      worker.stages[stage_ % ring].empty_into(arrivals_);
      top_bits |= worker.top_bits;
    }
    arrival_count_ = 0;
    for (const Chunk& chunk : arrivals_) arrival_count_ += chunk.size / record_words();
    // All the arrivals may have one key, and the sum of their counts must fit.
    if (std::bit_width(top_bits) + std::bit_width(arrival_count_) > 64) widen_counts();
  }

  void widen_counts() {
    const std::size_t wider = count_words_ + 1 + count_words_ / 4;
    const std::size_t old_chunk_bytes = workers_[0].pool.chunk_words() * sizeof(Word);
    const auto copy = [&](std::vector<Chunk> chunks, Bucket& bucket, ChunkPool& pool) {
      for (Chunk& chunk : chunks) {
        for_each_record({&chunk, 1}, [&](const Word* record) {
          Word* const to = bucket.append(KeyWords + wider, pool);
          std::fill(std::copy_n(record, record_words(), to), to + KeyWords + wider, 0);
        });
        chunk = {};
        bytes_.used -= old_chunk_bytes;
      }
    };
    for (Worker& worker : workers_) {
      bytes_.used -= worker.pool.spare_bytes();
      worker.pool = ChunkPool(KeyWords + wider, bytes_);
      worker.top_bits = 0;
      for (Bucket& bucket : worker.stages) {
        std::vector<Chunk> chunks;
        bucket.empty_into(chunks);
        copy(std::move(chunks), bucket, worker.pool);
      }
    }
    Bucket arrivals;
    copy(std::move(arrivals_), arrivals, workers_[0].pool);
    arrivals_.clear();
    arrivals.empty_into(arrivals_);
    count_words_ = wider;
  }

  Plan plan_;
  ChunkBytes bytes_;
  std::size_t most_workers_;
  std::size_t count_words_ = 1;
  std::size_t stage_ = 0;
  std::vector<Worker> workers_;
  std::vector<Chunk> arrivals_;  // at the next stage
  std::uint64_t arrival_count_ = 0;
  std::uint64_t last_states_ = 1;
};

}  // namespace

std::unique_ptr<Sweep> Sweep::start(Plan plan, const Meter& meter) {
  return with_key_words(plan, [&](auto words) -> std::unique_ptr<Sweep> {
    return std::make_unique<KeyedSweep<words()>>(std::move(plan), meter.has_threads());
  });
}

}  // namespace setpiece::cover

#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

#include "support/bits.hpp"

// Records of a fixed number of words, in chunks from a free list, so that their pages stay mapped
// and cached.
namespace setpiece::cover {

struct Chunk {
  std::unique_ptr<Word[]> words;
  std::size_t size = 0;  ///< words in use
};

struct ChunkBytes {
  std::atomic<std::size_t> used = 0;
  std::size_t most = 0;
};

/// One thread's free list. All pools count against one ChunkBytes.
class ChunkPool {
 public:
  struct Exhausted {};

  ChunkPool(std::size_t record_words, ChunkBytes& bytes)
      : chunk_words_(record_words * (usual_chunk_words / record_words + 1)), bytes_(&bytes) {}

  [[nodiscard]] std::size_t chunk_words() const { return chunk_words_; }
  [[nodiscard]] std::size_t spare_bytes() const {
    return spare_.size() * chunk_words_ * sizeof(Word);
  }

  /// Throws Exhausted.
  Chunk take() {
    if (spare_.empty()) {
      bytes_->used += chunk_words_ * sizeof(Word);
      if (bytes_->used > bytes_->most) throw Exhausted();
      return {std::make_unique_for_overwrite<Word[]>(chunk_words_)};
    }
    Chunk chunk = std::move(spare_.back());
    spare_.pop_back();
    return chunk;
  }
  void give(Chunk chunk) { spare_.push_back(std::move(chunk)); }

 private:
  // Small, since a thread may have a thousand buckets open.
  static constexpr std::size_t usual_chunk_words = 512;

  std::size_t chunk_words_;
  ChunkBytes* bytes_;
  std::vector<Chunk> spare_;
};

class Bucket {
 public:
  /// Room for one more record.
  Word* append(std::size_t record_words, ChunkPool& pool) {
    if (next_ == end_) open_chunk(pool);
    return std::exchange(next_, next_ + record_words);
  }

  /// Moves all records to `chunks`.
  void empty_into(std::vector<Chunk>& chunks) {
    if (chunks_.empty()) return;
    chunks_.back().size = static_cast<std::size_t>(next_ - chunks_.back().words.get());
    std::ranges::move(chunks_, std::back_inserter(chunks));
    chunks_.clear();
    next_ = end_ = nullptr;
  }

 private:
  [[gnu::noinline]] void open_chunk(ChunkPool& pool) {
    Chunk& chunk = chunks_.emplace_back(pool.take());
    chunk.size = pool.chunk_words();
    next_ = chunk.words.get();
    end_ = next_ + chunk.size;
  }

  Word* next_ = nullptr;
  Word* end_ = nullptr;
  std::vector<Chunk> chunks_;
};

}  // namespace setpiece::cover

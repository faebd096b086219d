#include "system/threads.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

// oneTBB aborts when a thread cannot start, and ThreadSanitizer cannot see inside it.
namespace setpiece::cli {
namespace {

// A thread spins this long before it sleeps. Waking is slow, and may put it on the waker's core.
constexpr std::chrono::microseconds spin_time(500);

// Returns whether `is_ready` came true.
bool spin_until(const auto& is_ready) {
  const auto deadline = std::chrono::steady_clock::now() + spin_time;
  while (!is_ready()) {
    if (std::chrono::steady_clock::now() >= deadline) return false;
    std::this_thread::yield();
  }
  return true;
}

// Threads beside the caller's, which are joined at the end.
class Workers {
 public:
  Workers() = default;
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers() {
    for (std::thread& thread : threads_) thread.join();
  }

  void start(int count, const std::function<void()>& work) {
    try {
      for (; count > 0; --count) threads_.emplace_back(work);
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): fewer will do
    }
  }

 private:
  std::vector<std::thread> threads_;
};

// A thread pool for parallel loops, which may nest.
class LoopPool {
 public:
  explicit LoopPool(int threads) : threads_(threads) {}
  LoopPool(const LoopPool&) = delete;
  LoopPool& operator=(const LoopPool&) = delete;
  ~LoopPool() {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    notify_change();
  }

  void run(std::size_t count, const std::function<void(std::size_t)>& task) {
    if (count == 0) return;
    std::call_once(started_, [&] { workers_.start(threads_ - 1, [this] { serve(); }); });
    Loop loop = {task, count};
    std::unique_lock lock(mutex_);
    open_.push_back(&loop);
    notify_change();
    while (loop.next < count) run_task(loop, lock);
    // The last tasks may open loops of their own, which this thread can help with.
    while (loop.done < count) open_.empty() ? await_change(lock) : run_task(*open_.back(), lock);
  }

 private:
  struct Loop {
    const std::function<void(std::size_t)>& task;
    std::size_t count;
    std::size_t next = 0;
    std::size_t done = 0;
  };
  using Lock = std::unique_lock<std::mutex>;

  void serve() {
    Lock lock(mutex_);
    while (!is_closed_) open_.empty() ? await_change(lock) : run_task(*open_.front(), lock);
  }

  void run_task(Loop& loop, Lock& lock) {
    const std::size_t index = loop.next++;
    if (loop.next == loop.count) std::erase(open_, &loop);
    lock.unlock();
    loop.task(index);
    lock.lock();
    if (++loop.done == loop.count) notify_change();
  }

  void notify_change() {
    ++generation_;
    changed_.notify_all();
  }

  void await_change(Lock& lock) {
    const unsigned seen = generation_;
    lock.unlock();
    spin_until([&] { return generation_ != seen; });
    lock.lock();
    changed_.wait(lock, [&] { return generation_ != seen; });
  }

  int threads_;
  std::once_flag started_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<unsigned> generation_ = 0;
  std::vector<Loop*> open_;  // those with tasks still to hand out
  bool is_closed_ = false;
  Workers workers_;  // last, so that they end first
};

// Runs work in parallel, with a bounded reorder buffer for its epilogues.
class Pipeline {
 public:
  Pipeline(int threads, const std::function<Work()>& next)
      : next_(next), most_pending_(pieces_per_thread * threads) {}

  void serve() {
    try {
      while (run_one()) {
      }
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      has_room_.notify_all();
    }
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  // Enough that one slow piece does not idle the other threads at once.
  static constexpr std::size_t pieces_per_thread = 8;

  bool run_one() {
    // Taking work may wait for input, so it has a lock of its own, and epilogues go on meanwhile.
    std::unique_lock taking(taking_, std::try_to_lock);
    if (!taking && !spin_until([&] { return taking.try_lock(); })) taking.lock();
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [&] { return failure_ || pending_.size() < most_pending_; });
    if (failure_ || is_exhausted_) return false;
    lock.unlock();
    const Work work = next_();
    is_exhausted_ = !work;
    if (!work) return false;
    lock.lock();
    Epilogue& result = pending_.emplace_back();
    lock.unlock();
    taking.unlock();

    Epilogue epilogue = work();
    lock.lock();
    result = std::move(epilogue);
    // The front entry stays in the queue, empty, while it runs, so no other thread can pass it.
    while (!failure_ && !pending_.empty() && pending_.front()) {
      epilogue = std::exchange(pending_.front(), nullptr);
      lock.unlock();
      std::exchange(epilogue, nullptr)();
      lock.lock();
      pending_.pop_front();
      has_room_.notify_all();
    }
    return true;
  }

  const std::function<Work()>& next_;
  std::size_t most_pending_;
  std::mutex taking_;
  bool is_exhausted_ = false;
  std::mutex mutex_;
  std::condition_variable has_room_;
  std::deque<Epilogue> pending_;  // empty until its work is done
  std::exception_ptr failure_;
};

}  // namespace

ParallelFor parallel_for_on(int threads) {
  return [pool = std::make_shared<LoopPool>(threads)](
             std::size_t count, const std::function<void(std::size_t)>& task) {
    pool->run(count, task);
  };
}

void run_in_order(int threads, const std::function<Work()>& next) {
  // With no work, no thread starts.
  Work first = next();
  if (!first) return;
  const std::function<Work()> take = [&] { return first ? std::exchange(first, nullptr) : next(); };
  Pipeline pipeline(threads, take);
  {
    Workers workers;
    workers.start(threads - 1, [&] { pipeline.serve(); });
    pipeline.serve();
  }
  pipeline.rethrow_failure();
}

}  // namespace setpiece::cli

#include "search/parallel.hpp"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "words/say.hpp"

namespace deduce::search {
namespace {

struct Loop {
  std::size_t count;
  const std::function<bool(std::size_t)>& step;
  std::atomic<std::size_t> next = 0;
  std::uint64_t serial = 0;
  int helpers = 0;
  std::atomic_flag failed = {};
  std::exception_ptr failure = {};

  void take_steps() noexcept {
    try {
      for (std::size_t i = next++; i < count; i = next++) {
        if (!step(i)) next = count;
      }
    } catch (...) {
      next = count;
      if (!failed.test_and_set()) failure = std::current_exception();
    }
  }
};

class ThreadPool;
thread_local ThreadPool* own_pool = nullptr;

/// The threads of one `with_threads`. They start with the first loop.
class ThreadPool {
 public:
  explicit ThreadPool(int threads)
      : unstarted_(threads - 1), outer_(std::exchange(own_pool, threads > 1 ? this : nullptr)) {}
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool() {
    own_pool = outer_;
    std::unique_lock lock(mutex_);
    busy_ = 0;
    changed_.notify_all();
    lock.unlock();
    for (std::thread& worker : workers_) worker.join();
  }

  void run(Loop& loop) {
    std::unique_lock lock(mutex_);
    for (; unstarted_ > 0; --unstarted_) start_worker();
    loop.serial = ++serial_;
    loops_.push_back(&loop);
    lock.unlock();
    changed_.notify_all();
    loop.take_steps();
    lock.lock();
    std::erase(loops_, &loop);
    help_while(loop.helpers, loop.serial, lock);
  }

 private:
  void start_worker() try {
    workers_.emplace_back([this] {
      own_pool = this;
      std::unique_lock lock(mutex_);
      help_while(busy_, 0, lock);
    });
  } catch (const std::system_error&) {
    unstarted_ = 0;  // fewer threads give the same result
  }

  /// Joins only loops that began after `serial`: an older one could keep the thread for long.
  void help_while(const int& waiting, std::uint64_t serial, std::unique_lock<std::mutex>& lock) {
    while (waiting > 0) {
      const auto open = std::ranges::find_if(
          loops_, [&](Loop* loop) { return loop->serial > serial && loop->next < loop->count; });
      if (open == loops_.end()) {
        changed_.wait(lock);
        continue;
      }
      Loop& loop = **open;
      ++loop.helpers;
      lock.unlock();
      loop.take_steps();
      lock.lock();
      if (--loop.helpers == 0) changed_.notify_all();
    }
  }

  int unstarted_;
  ThreadPool* outer_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Loop*> loops_;  ///< oldest first
  std::uint64_t serial_ = 0;
  int busy_ = 1;
  std::vector<std::thread> workers_;
};

int usable_threads([[maybe_unused]] int wanted) {
#ifdef __EMSCRIPTEN__
  return 1;
#else
#ifdef __linux__  // a cluster's job may have only some of the machine's cores
  cpu_set_t cores;
  if (wanted == 0 && sched_getaffinity(0, sizeof cores, &cores) == 0) wanted = CPU_COUNT(&cores);
#endif
  if (wanted == 0) wanted = static_cast<int>(std::thread::hardware_concurrency());
  // A thread reserves 72 MB of addresses for its stack and heap. Most are left for the search.
  rlimit addresses{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &addresses);
  return static_cast<int>(std::min<rlim_t>(wanted, addresses.rlim_cur >> 28U));
#endif
}

}  // namespace

void with_threads(int threads, const std::function<void()>& work) {
  if (threads < 0 || threads > limits::threads) {
    throw Error(ErrorCode::bad_option,
                say("--threads is out of range; use 1 to {}", limits::threads));
  }
  ThreadPool pool(usable_threads(threads));
  work();
}

void share_loop(std::size_t count, const std::function<bool(std::size_t)>& step) {
  Loop loop{count, step};
  if (own_pool != nullptr && count > 1) {
    own_pool->run(loop);
  } else {
    loop.take_steps();
  }
  if (loop.failure) std::rethrow_exception(loop.failure);
}

}  // namespace deduce::search

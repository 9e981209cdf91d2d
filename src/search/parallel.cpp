#include "search/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <exception>
#include <string>
#include <utility>

#ifndef __EMSCRIPTEN__
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <optional>
#endif
#ifdef DEDUCE_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace deduce::search {
namespace {

/// How many threads the loops on this thread may use.
thread_local int allowed_threads = 1;

class Allowance {
 public:
  explicit Allowance(int threads) : outer_(std::exchange(allowed_threads, threads)) {}
  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;
  ~Allowance() { allowed_threads = outer_; }

 private:
  int outer_;
};

#ifndef __EMSCRIPTEN__
#ifdef DEDUCE_THREAD_SANITIZER
void hand_over(void* token) { __tsan_release(token); }
void take_over(void* token) { __tsan_acquire(token); }
#else
void hand_over(void* /*token*/) {}
void take_over(void* /*token*/) {}
#endif

void run_shared(std::size_t count, const std::function<bool(std::size_t)>& step) {
  const int threads = allowed_threads;
  std::atomic<std::size_t> next = 0;
  std::atomic_flag failed;
  std::exception_ptr failure;
  // No exception may reach oneTBB. It would cancel nested loops, which would then return as if
  // they had tried every guess.
  const auto take_steps = [&] {
    try {
      for (std::size_t i = next++; i < count; i = next++) {
        if (!step(i)) next = count;
      }
    } catch (...) {
      next = count;
      if (!failed.test_and_set()) failure = std::current_exception();
    }
  };
  tbb::task_group_context own_context(tbb::task_group_context::isolated);
  tbb::task_group helpers(own_context);
  hand_over(&next);
  for (std::size_t i = 1; i < std::min<std::size_t>(threads, count); ++i) {
    helpers.run([&] {
      const Allowance allowance(threads);
      take_over(&next);
      take_steps();
      hand_over(&failure);
    });
  }
  take_steps();
  helpers.wait();
  take_over(&failure);
  if (failure) std::rethrow_exception(failure);
}
#endif

}  // namespace

void with_threads(int threads, const std::function<void()>& work) {
  if (threads < 0 || threads > limits::threads) {
    throw Error("--threads is out of range; use 1 to " + std::to_string(limits::threads));
  }
#ifndef __EMSCRIPTEN__
  if (threads != 1) {
    const int cores = tbb::info::default_concurrency();
    const Allowance allowance(threads == 0 ? cores : threads);
    std::optional<tbb::global_control> beyond_cores;
    if (threads > cores) {
      beyond_cores.emplace(tbb::global_control::max_allowed_parallelism, threads);
    }
    tbb::task_arena(allowed_threads).execute([&] { work(); });
    return;
  }
#endif
  const Allowance allowance(1);
  work();
}

void share_loop(std::size_t count, const std::function<bool(std::size_t)>& step) {
#ifndef __EMSCRIPTEN__
  if (allowed_threads > 1 && count > 1) {
    run_shared(count, step);
    return;
  }
#endif
  for (std::size_t i = 0; i < count && step(i);) ++i;
}

}  // namespace deduce::search

#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <utility>

namespace deduce::search {

/// Thrown through a search that is cancelled or over budget. It unwinds past every store to the
/// cache, so a search that was cut short leaves no claim behind.
struct Stopped {};

/// Each step has a fixed price, so a budget ends at the same step on any machine. A unit is about
/// what a processor does in one cycle.
using Work = std::uint64_t;
inline constexpr Work no_budget = UINT64_MAX;

/// Counts what a search does, and stops it.
class Effort {
 public:
  /// `keep_going` is asked every few milliseconds, by one thread at a time.
  explicit Effort(std::function<bool()> keep_going = {}) : keep_going_(std::move(keep_going)) {}

  /// Counts a scan. Throws `Stopped`.
  void spend_on_node(Work work) {
    nodes_.fetch_add(1, std::memory_order_relaxed);
    spend(work);
  }

  /// Counts a small step, but only under a budget: otherwise threads would contend for the counter.
  void charge(Work work) {
    if (budgeted()) spend(work);
  }

  void spend(Work work) {
    constexpr unsigned poll_shift = 24;
    const Work before = work_.fetch_add(work, std::memory_order_relaxed);
    if (keep_going_ && before >> poll_shift != (before + work) >> poll_shift) {
      const std::unique_lock lock(polling_, std::try_to_lock);
      if (lock && !keep_going_()) {
        cancelled_ = true;
        budget_ = 0;
      }
    }
    if (before + work > budget_.load(std::memory_order_relaxed)) throw Stopped{};
  }

  /// The work done so far counts towards the budget. Call it only between searches.
  void set_budget(Work work) {
    pause_at(work);
    budgeted_ = work != no_budget;
  }

  /// Likewise stops a search, but only roughly there, so that threads may share the work.
  void pause_at(Work work) {
    budget_ = work;
    budgeted_ = cancelled_ = false;
  }

  [[nodiscard]] bool cancelled() const { return cancelled_; }

  /// Counts a secret whose guesses have been written into a strategy.
  void count_written() { written_.fetch_add(1, std::memory_order_relaxed); }
  [[nodiscard]] std::uint64_t written() const { return written_; }

  [[nodiscard]] bool budgeted() const { return budgeted_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] Work work() const { return work_; }

 private:
  std::atomic<Work> budget_ = no_budget;
  bool budgeted_ = false;
  bool cancelled_ = false;
  std::function<bool()> keep_going_;
  alignas(64) std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<Work> work_ = 0;
  std::atomic<std::uint64_t> written_ = 0;
  std::mutex polling_;
};

}  // namespace deduce::search

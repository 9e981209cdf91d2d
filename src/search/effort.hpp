#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <mutex>
#include <utility>

namespace deduce::search {

/// Thrown through a search that is cancelled or over budget. It unwinds past every store to the
/// cache, so a search that was cut short leaves no claim behind.
struct Stopped {};

/// Counts what a search does, and stops it.
class Effort {
 public:
  static constexpr std::uint64_t no_budget = std::numeric_limits<std::uint64_t>::max();

  /// `keep_going` is asked every few milliseconds, by one thread at a time.
  explicit Effort(std::uint64_t budget = no_budget, std::function<bool()> keep_going = {})
      : budget_(budget), keep_going_(std::move(keep_going)) {}

  /// Counts a node, weighted by the table cells that it reads. Throws `Stopped`.
  void spend(std::uint64_t cells) {
    constexpr unsigned poll_shift = 24;
    nodes_.fetch_add(1, std::memory_order_relaxed);
    const std::uint64_t before = cells_.fetch_add(cells, std::memory_order_relaxed);
    if (keep_going_ && before >> poll_shift != (before + cells) >> poll_shift) {
      const std::unique_lock lock(polling_, std::try_to_lock);
      if (lock && !keep_going_()) budget_ = 0;
    }
    if (before + cells > budget_.load(std::memory_order_relaxed)) throw Stopped{};
  }

  /// It covers what has been spent already. Only between searches.
  void set_budget(std::uint64_t cells) { budget_ = cells; }

  /// From now on nothing stops the search. Only between searches.
  void finish_regardless() {
    budget_ = no_budget;
    keep_going_ = {};
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::uint64_t cells() const { return cells_; }

 private:
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::uint64_t> cells_ = 0;
  std::atomic<std::uint64_t> budget_;
  std::function<bool()> keep_going_;
  std::mutex polling_;
};

}  // namespace deduce::search

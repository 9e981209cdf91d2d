#pragma once

#include <cstdint>
#include <deduce/error.hpp>
#include <deduce/progress.hpp>

namespace deduce::finder {

/// Asks a progress callback, after every so much work, whether to go on.
class Pulse {
 public:
  Pulse(const ProgressCallback& progress, std::uint64_t interval)
      : progress_(progress), interval_(interval), next_(interval) {}

  /// Takes all the work done so far. Throws `Error` if the callback cancels.
  void reach(std::uint64_t work) {
    if (work < next_) return;
    next_ = work + interval_;
    if (progress_ && !progress_({})) throw Error(ErrorCode::cancelled, "the search was stopped");
  }

 private:
  const ProgressCallback& progress_;
  std::uint64_t interval_;
  std::uint64_t next_;
};

}  // namespace deduce::finder

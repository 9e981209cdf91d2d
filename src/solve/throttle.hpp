#pragma once

#include <chrono>

namespace deduce {

/// Keeps progress reports to about ten a second. The first is due at once.
class Throttle {
 public:
  bool due() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_) return false;
    next_ = now + std::chrono::milliseconds(100);
    return true;
  }

 private:
  std::chrono::steady_clock::time_point next_;
};

}  // namespace deduce

#pragma once

#include <optional>
#include <utility>

namespace deduce::cli {

/// Estimates the time left from the last half or so of a run, since a resumed search starts with a
/// share done, and not all shares take as long.
class TimeLeft {
 public:
  /// Call it as the work goes on. It says nothing until the share done has moved visibly.
  std::optional<double> seconds_left(double elapsed, double done) {
    if (done >= newer_.done + least_step && elapsed > 1.5 * newer_.elapsed) {
      older_ = std::exchange(newer_, {elapsed, done});
    }
    const Moment since = older_.done > 0 ? older_ : newer_;
    if (done < since.done + least_step) return std::nullopt;
    return (elapsed - since.elapsed) / (done - since.done) * (1 - done);
  }

 private:
  static constexpr double least_step = 0.001;

  struct Moment {
    double elapsed = 0;
    double done = 0;
  };
  Moment older_;
  Moment newer_;
};

}  // namespace deduce::cli

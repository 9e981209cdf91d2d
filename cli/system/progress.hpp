#pragma once

#include <chrono>
#include <deduce/progress.hpp>

#include "cli/system/time_left.hpp"

namespace deduce::cli {

/// While it lives, a terminal shows how long work is going, and Ctrl-C cancels the work instead of
/// ending the program.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  /// False once Ctrl-C was pressed.
  bool update(const Progress& progress);

 private:
  void show(const Progress& progress);

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  void (*previous_handler_)(int);
  TimeLeft time_left_;
  bool shown_ = false;
};

}  // namespace deduce::cli

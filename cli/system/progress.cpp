#include "cli/system/progress.hpp"

#include <fmt/format.h>

#include <atomic>
#include <csignal>
#include <ctime>
#include <string>

#include "cli/system/writer.hpp"

namespace deduce::cli {
namespace {

std::atomic<std::time_t> interrupted_at = 0;

/// Asks the work to stop. If that takes seconds and the player insists, it ends the process.
void on_interrupt(int signal) {
  const std::time_t now = std::time(nullptr);
  if (interrupted_at == 0) interrupted_at = now;
  if (now - interrupted_at < 3) return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

std::string duration_text(double seconds) {
  if (seconds < 90) return fmt::format("{:.0f} s", seconds);
  if (seconds < 90 * 60) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

ProgressLine::ProgressLine() : previous_handler_(std::signal(SIGINT, on_interrupt)) {}

ProgressLine::~ProgressLine() {
  std::signal(SIGINT, previous_handler_);
  try {
    if (shown_) standard_error().show_status("");
  } catch (...) {  // NOLINT(bugprone-empty-catch): the terminal is gone, and the line with it
  }
}

bool ProgressLine::update(const Progress& progress) {
  if (standard_error().is_terminal()) show(progress);
  return interrupted_at == 0;
}

void ProgressLine::show(const Progress& progress) {
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
  if (elapsed.count() < 0.3) return;  // quick work would only flicker

  std::string text = "Searching";
  if (progress.done > 0 || progress.best) text = fmt::format("{:.1f}% done", 100 * progress.done);
  if (progress.written) {
    text = fmt::format("Writing out the strategy, {:.0f}% done", 100 * *progress.written);
  } else if (const auto left = time_left_.seconds_left(elapsed.count(), progress.done)) {
    text += fmt::format(", about {} left", duration_text(*left));
  }
  if (progress.best) {
    text += fmt::format(", best so far {} {}", progress.best->guess,
                        progress.best->total > 0 ? std::to_string(progress.best->total)
                                                 : fmt::format("{:.4f}", progress.best->cost));
  }
  if (progress.lower_bound > 0 && !progress.written) {
    text += fmt::format(", bound {}", progress.lower_bound);
  }
  standard_error().show_status(text + " (Ctrl-C stops)");
  shown_ = true;
}

}  // namespace deduce::cli

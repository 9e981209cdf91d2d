#pragma once

#include <span>
#include <string>

#include "cli/dialogues/dialogues.hpp"

namespace deduce::cli {

/// What `assist` says about a position. Each call may throw `Error`.
class Adviser {
 public:
  explicit Adviser(Call& session) : session_(session), screen_(session_screen(session.options)) {}

  /// Returns the best guess, if there is one.
  std::string hint(const Position& position);
  /// That nothing fits, and the repairs.
  void diagnose(const Position& position);

  void nudge(const Position& position) { nudger_.show_next(screen_, session_, position); }
  void rate(const Position& position, std::span<const std::string> guesses);
  void review(const Position& position, std::span<const std::string> secrets);
  void explain(const Position& position, const std::string& word);
  void list(const Position& position);

 private:
  Call& session_;
  Writer& screen_;
  Nudger nudger_;
};

}  // namespace deduce::cli

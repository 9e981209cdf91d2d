#pragma once

#include <cstddef>
#include <cstdint>
#include <deduce/position.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace deduce {

/// A guess, and what to play after each feedback but the winning one.
struct Strategy {
  std::string feedback;  ///< the one that leads here; empty at the root
  std::string guess;
  std::size_t remaining = 0;  ///< candidates before the guess
  std::vector<Strategy> next;

  bool operator==(const Strategy&) const = default;
};

enum class StrategyFormat {
  json,  ///< records the rules, the turns and a hash of each list
  tree,  ///< Alex Selby's text format
};

/// The text of a strategy file for a strategy that starts at this position.
std::string write_strategy(const Strategy& strategy, const Position& position,
                           StrategyFormat format);

struct Verdict {
  bool valid = false;
  std::int64_t total = 0;  ///< guesses, summed over the secrets that were found
  int worst = 0;
  std::size_t secrets = 0;  ///< how many were replayed
  std::vector<std::string> problems;
};

/// Replays a strategy file against every secret with the plain rules. If `position` has no turns,
/// the turns that the file records are played first. Throws `Error` if the text is unreadable.
Verdict verify(std::string_view text, const Position& position, StrategyFormat format);

}  // namespace deduce

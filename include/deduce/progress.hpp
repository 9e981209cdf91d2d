#pragma once

#include <cstdint>
#include <deduce/reporting.hpp>
#include <functional>
#include <optional>
#include <vector>

namespace deduce {

/// A first guess with the best strategy that was found for it.
struct RankedGuess {
  text::Guess guess;
  std::int64_t total = 0;  ///< the guesses still to be made, summed over the candidates
  double cost = 0;         ///< a mean, as in `Suggestion`
  std::vector<text::Guess> opening = {};  ///< the guess, and the fixed ones that follow it
  bool exact = false;                     ///< no strategy with this opening costs less
  bool proven = false;           ///< it is exact, and no opening that is not above it costs less
  double cost_lower_bound = 0;   ///< of any strategy with this opening
  std::int64_t lower_bound = 0;  ///< the same as a total; 0 in a weighted solve
};

struct Progress {
  Maybe<RankedGuess> best;       ///< so far; from `solve` only. With weights its total is 0
  double done = 0;               ///< an estimate, from 0 to 1
  std::uint64_t nodes = 0;       ///< positions searched; from `solve` only
  std::int64_t lower_bound = 0;  ///< of any total, so far; 0 in a weighted solve
  /// Once the search is over, the share of its strategy that is written out.
  std::optional<double> written = {};
};

/// Called about ten times a second, from any one thread at a time. Return false to cancel.
using ProgressCallback = std::function<bool(const Progress&)>;

}  // namespace deduce

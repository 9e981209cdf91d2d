#pragma once

#include <cstddef>
#include <deduce/hint.hpp>
#include <string>
#include <vector>

namespace deduce {

/// On several boards, the measures of the parts cover all the open ones.
struct Rating {
  text::Plain guess;
  bool legal = true;      ///< the game would accept it now
  double cost = 0;        ///< as in `Suggestion`
  double regret = 0;      ///< what it costs above `best_cost`; below 0 only if it is not legal
  double risk = 0;        ///< of running out of guesses after it
  bool proven = false;    ///< both its cost and `best_cost` are exact
  bool estimate = false;  ///< one of those two is not the cost of a whole strategy
  std::size_t parts = 0;  ///< how many different feedbacks it can get
  std::size_t largest_part = 0;
  double entropy = 0;             ///< of its feedback, in bits
  double expected_remaining = 0;  ///< candidates that it leaves on average
  int skill = 0;                  ///< as in a review
  Maybe<double> error = {};       ///< as in `Suggestion`
};

struct Ratings {
  double best_cost = 0;         ///< of the guess that `hint` puts first
  double lower_bound = 0;       ///< no guess costs less
  std::vector<Rating> ratings;  ///< in the order of the guesses
};

struct RateOptions {
  double effort = 1;  ///< as in `HintOptions`, for the best guess and for each one given
  int threads = 0;    ///< 0 for all cores; the result does not depend on it
  ProgressCallback progress = {};  ///< cancelling gives what is known so far
};

/// Values the guesses against the best one, which it does not name. They need not be legal.
/// With `max_effort`, the game keeps its table and cache for later calls, in up to 450 MB.
/// Throws `Error` if a guess cannot be read, the game is over or nothing fits.
Ratings rate(const Position& position, const std::vector<std::string>& guesses,
             const RateOptions& options = {});

}  // namespace deduce

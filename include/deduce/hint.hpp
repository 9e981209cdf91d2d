#pragma once

#include <deduce/position.hpp>
#include <deduce/progress.hpp>
#include <limits>
#include <optional>
#include <vector>

namespace deduce {

/// A strategy's cost is its mean number of guesses under the secrets' weights. A game that passes
/// the guess limit counts as its guesses up to the limit, plus this many.
inline constexpr int loss_penalty = 40;

/// As an effort: go on until the result is proven.
inline constexpr double max_effort = std::numeric_limits<double>::infinity();

/// A rare word that does better than the everyday word which leads a hint.
struct RareGuess {
  text::Guess guess;
  double cost = 0;
  double risk = 0;
  double lower_bound = 0;  ///< no guess at all costs less
  bool notable = false;    ///< it saves enough to be worth a mention
};

/// Its cost is proven, or an estimate, or else an upper bound: that of the best strategy found.
/// A player who goes on taking the first suggestion gets that cost, or at most 0.03 more.
struct Suggestion {
  text::Guess guess;
  double expected_guesses = 0;  ///< this one included; the cost without what losses add
  double probability = 0;       ///< that it is the secret (of some unsolved board)
  double risk = 0;              ///< of running out of guesses after it, if `risk_known`
  bool proven = false;          ///< an exhaustive search fixed both its cost and its rank
  text::Spoiler reason;         ///< why a rare word, or one that cannot win, comes first
  double cost = 0;              ///< mean guesses from here, with 40 more for a loss
  /// No guess costs less, but for those above it. Among everyday words, no everyday one does.
  double lower_bound = 0;
  bool estimate = false;                ///< the cost is not that of a whole strategy
  bool risk_known = true;               ///< it is not in an opener under other rules than the usual
  double own_lower_bound = 0;           ///< no strategy with this guess costs less
  std::optional<RareGuess> rarer = {};  ///< in the first suggestion only
  Maybe<double> error = {};  ///< the standard error of a cost that comes from games played out
};

struct HintOptions {
  int top = 5;                     ///< a longer list begins with the shorter one
  int threads = 0;                 ///< 0 for all cores; the result does not depend on it
  double effort = 1;               ///< multiplies the budget, or is `max_effort`
  ProgressCallback progress = {};  ///< cancelling gives the best guesses so far
  /// In place of the `top`, every guess that ties for best. Unless the first is proven, they are
  /// only those that were found to do as well.
  bool ties = false;
};

/// The best next guesses, best first. Empty if nothing fits or the game is won.
/// The budget is counted in steps and not in time, so a position always gets the same hint.
std::vector<Suggestion> hint(const Position& position, const HintOptions& options = {});

}  // namespace deduce

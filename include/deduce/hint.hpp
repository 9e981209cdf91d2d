#pragma once

#include <deduce/position.hpp>
#include <string>
#include <vector>

namespace deduce {

struct Suggestion {
  std::string guess;
  double expected_guesses = 0;  ///< this one included
  double probability = 0;       ///< that it is the secret (of some unsolved board)
  double risk = 0;              ///< of running out of guesses after it, as far as Deduce looked
  bool proven = false;          ///< an exhaustive search fixed both its value and its rank
  std::string reason;           ///< why a guess that cannot win comes first; else empty
};

struct HintOptions {
  int top = 5;      ///< the first suggestion does not depend on it
  int threads = 0;  ///< 0 for all cores; the result does not depend on it
};

/// The best next guesses, best first. Empty if nothing fits or the game is won.
/// The effort is fixed in nodes, so a position always gets the same hint.
std::vector<Suggestion> hint(const Position& position, const HintOptions& options = {});

}  // namespace deduce

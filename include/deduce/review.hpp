#pragma once

#include <cstddef>
#include <deduce/position.hpp>
#include <string>
#include <vector>

namespace deduce {

/// On several boards, counts of candidates are summed over the boards.
struct GradedTurn {
  Turn turn;
  std::size_t before = 0;         ///< candidates before the turn
  std::size_t remaining = 0;      ///< and after it
  double expected_remaining = 0;  ///< what this guess leaves on average
  std::string best;               ///< the guess itself if none is better
  double guesses_lost = 0;        ///< expected, against `best`
  int skill = 0;                  ///< 0 to 99
  int luck = 0;                   ///< 0 to 99; 50 is to be expected
  std::string ignored_clue;       ///< a sentence, if the guess broke the mode or ignored a clue
};

struct Review {
  std::vector<GradedTurn> turns;
  std::vector<Turn> deduce_turns;  ///< Deduce's own game; empty if the secret is not known
  bool won = false;                ///< within the guess limit
};

struct ReviewOptions {
  std::vector<std::string> secrets = {};  ///< one a board; by default taken from the turns
  int threads = 0;                        ///< 0 for all cores; the result does not depend on it
};

/// Grades the turns of a position. Throws `Error` if no secret fits them.
Review review(const Position& position, const ReviewOptions& options = {});

}  // namespace deduce

#pragma once

// Advice in a player's words. The wording may change from release to release.

#include <cstddef>
#include <deduce/host.hpp>
#include <deduce/rate.hpp>
#include <deduce/review.hpp>
#include <string>
#include <vector>

namespace deduce {

/// Help that names no candidate.
struct Nudge {
  std::vector<text::Plain> sentences;  ///< `nudges`: one for each level, up to the one asked for
  Ordinal board = 0;        ///< that it is about: the open one with the fewest candidates
  std::size_t likely = 0;   ///< candidates with a tenth of the likeliest one's weight
  double likeliest = 0;     ///< the probability of that one
  bool trap = false;        ///< many of the likely ones differ in just one place
  bool gives_away = false;  ///< level 3 is as good as the answer
};

/// Level 1 says how many secrets fit and whether there is a trap, 2 adds something worth testing,
/// and 3 adds a letter. It has no sentences if nothing fits or the game is won.
Nudge nudge(const Position& position, int level = 1);

/// On a rating that was made at this position. It names no other word.
std::string comment_on(const Position& position, const Rating& rating);

struct ReviewComment {
  int skill = 0;                   ///< the mean over the turns that had a choice
  int luck = 0;                    ///< the mean over those that had more than one outcome
  std::vector<Message> sentences;  ///< one for each turn
  std::size_t turning_point = 0;   ///< the turn that mattered most
  std::string turning_sentence;    ///< why it did
  std::string summary;             ///< share text with the skill and the luck; it has no guess
};

/// On a review of this position. All is empty for a review without turns.
ReviewComment comment_on(const Position& position, const Review& review,
                         Palette palette = Palette::usual);

}  // namespace deduce

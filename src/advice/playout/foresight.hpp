#pragma once

#include <array>
#include <span>
#include <vector>

#include "games/rules.hpp"

// The formula by which a play-out chooses its guesses, and by which guesses are picked for
// play-outs. It looks one step ahead. No value that a player sees comes from it.
namespace deduce::advice {

/// What a guess does to one board.
struct Outlook {
  float win = 0;
  float stuck = 0;   ///< the chance that the likeliest secret of its part is still the wrong one
  float misses = 0;  ///< the wrong guesses that the board would still take alone
};

/// What a guess does to all the boards in view.
struct Prospect {
  float miss = 1;
  float stuck = 1;
  float misses = 0;

  void add(const Outlook& outlook) {
    miss *= 1 - outlook.win;
    stuck *= outlook.win + outlook.stuck;
    misses += outlook.misses;
  }
};

/// Turns a prospect into the wrong guesses that are to be feared, this one included. Each board
/// needs its winning guess, which also tells about the others. So it matters most that one is
/// within reach.
class Formula {
 public:
  /// A game is lost after more than `spare` wrong guesses.
  Formula(int boards, int spare);

  [[nodiscard]] float by_stuck() const { return by_stuck_; }
  [[nodiscard]] float by_misses() const { return by_misses_; }

  [[nodiscard]] float operator()(const Prospect& prospect) const {
    const float later = by_stuck_ * prospect.stuck + by_misses_ * prospect.misses;
    return prospect.miss * (1 + danger(after_miss_, later)) +
           (1 - prospect.miss) * danger(after_win_, later) + later;
  }

 private:
  using Polynomial = std::array<float, 4>;

  static float danger(const Polynomial& terms, float later) {
    const float x = std::min(later, 1.0F);
    return terms[0] + x * (terms[1] + x * (terms[2] + x * terms[3]));
  }

  float by_stuck_;
  float by_misses_;
  Polynomial after_miss_;
  Polynomial after_win_;
};

/// Some of a board's secrets, likeliest first, which stand for all of them.
struct Sample {
  std::vector<std::uint32_t> rows;  ///< places in a list of secrets
  std::vector<float> shares;        ///< they add up to 1
  float scale = 1;                  ///< how many secrets each stands for
};

/// Works out outlooks under one game's rules. Threads may share it.
class Foresight {
 public:
  explicit Foresight(const games::Rules& rules);

  /// Of one guess, from its score against each secret of the sample.
  [[nodiscard]] Outlook outlook(const Sample& sample,
                                std::span<const games::Feedback> scores) const;

  /// What a host who lies may show for a score. These are also the scores that it may stand for.
  [[nodiscard]] std::span<const games::Feedback> disguises(games::Feedback score) const {
    return disguises_[score];
  }

 private:
  games::Feedback win_;
  std::vector<std::vector<games::Feedback>> disguises_;  ///< by score; empty unless the host lies
  std::vector<float> misses_;                            ///< by the size of a part
};

}  // namespace deduce::advice

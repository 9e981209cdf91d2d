#pragma once

#include <map>

#include "position/state.hpp"

namespace deduce::advice {

struct PartOutlook {
  std::size_t size = 0;
  double chance = 0;
};

/// Measures the parts of one board's candidates, by the plain rules, and does not list them.
std::map<Feedback, PartOutlook> parts_after(const State& state, const Board& board,
                                            const Code& guess);

/// That the guess wins on some open board.
double chance_to_win(const State& state, const Code& guess);

/// Whether the guess can win or split the candidates on some open board.
bool tells_anything(const State& state, const Code& guess);

/// The secret of the first board in view that has only one candidate. It has to be played some
/// time, and playing it now only tells sooner about the other boards.
std::optional<Code> known_secret(const State& state);

/// Boards that share a candidate may be won together, and the others need a guess each.
int fewest_guesses(const State& state);

/// Whether too few guesses are left to win. Advice is then for playing on with no limit.
inline bool is_lost(const State& state) {
  return state.guesses_left().value_or(limits::boards) < fewest_guesses(state);
}

inline constexpr int top_skill = 99;

/// From 0 to `top_skill`. It falls by a factor of e for each half a guess that is lost.
int skill_for(double guesses_lost);

}  // namespace deduce::advice

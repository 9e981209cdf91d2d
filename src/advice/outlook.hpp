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

inline constexpr int top_skill = 99;

/// From 0 to `top_skill`. It falls by a factor of e for each half a guess that is lost.
int skill_for(double guesses_lost);

}  // namespace deduce::advice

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

/// Whether the guess can win or split the candidates on some open board.
bool tells_anything(const State& state, const Code& guess);

}  // namespace deduce::advice

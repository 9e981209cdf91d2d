#pragma once

#include <deduce/strategy.hpp>

#include "position/state.hpp"

namespace deduce {

struct ReplayOptions {
  bool lists_wins = false;  ///< a secret is found only where the strategy has a branch for the win
  bool weighted = false;    ///< every candidate counts by its weight, and a game may be lost
};

/// Plays a strategy against each secret that it must cover, by the plain rules alone.
Verdict replay(const Strategy& strategy, const State& state, const ReplayOptions& options);

}  // namespace deduce

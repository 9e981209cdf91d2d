#pragma once

#include <deduce/strategy.hpp>

#include "position/state.hpp"

namespace deduce {

/// Plays a strategy against each assumed secret, by the plain rules alone. With `lists_wins`, a
/// secret counts as found only where the strategy has a branch for the win.
Verdict replay(const Strategy& strategy, const State& state, bool lists_wins);

}  // namespace deduce

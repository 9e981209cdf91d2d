#pragma once

#include "position/state.hpp"

namespace deduce {

/// The secrets that a strategy covers and that a host chooses from, likeliest first: the likely
/// candidates if the game marks some and any is left, and otherwise all that are decent, if any is.
Indices assumed_secrets(const State& state, int board = 0);

}  // namespace deduce

#pragma once

#include "position/state.hpp"

namespace deduce {

/// The same turns, under the past answers as they were before the game with these secrets.
State with_past_before_game(const State& state, const std::vector<Code>& secrets);

/// The same, where the secrets are those that these turns of a whole game find.
State with_past_before_game(const State& state, const std::vector<Turn>& game);

}  // namespace deduce

#pragma once

#include <string>
#include <vector>

#include "position/state.hpp"

namespace deduce {

/// Sentences on why nothing fits a board, other than a slip in one turn: feedback that cannot
/// occur, another variant of the game, or a secret that is banned or not listed.
std::vector<std::string> other_causes(const State& state, int board);

}  // namespace deduce

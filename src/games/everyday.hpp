#pragma once

#include <vector>

#include "games/definition.hpp"

namespace deduce::games {

/// By index, the guesses that most people know: common English words, and the answers of a list
/// that someone has picked. Empty if the game has no such words, as with a foreign dictionary.
std::vector<bool> everyday_words(const Definition& game);

}  // namespace deduce::games

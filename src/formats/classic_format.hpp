#pragma once

#include <deduce/game.hpp>
#include <string>

namespace deduce::formats {

enum class ClassicFormat { blocks, number, riddle };

/// The format that a text is meant to have, even if it has mistakes. It passes over what the
/// readers pass over, such as comments and code fences. Colour blocks would be for `game`.
ClassicFormat classic_format(const Game& game, const std::string& text);

}  // namespace deduce::formats

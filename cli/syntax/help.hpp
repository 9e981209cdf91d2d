#pragma once

#include <string>
#include <string_view>

#include "cli/syntax/manual_text.hpp"

// `game` is the one that the user has named, or GAME.
namespace deduce::cli {

std::string overview(std::string_view game);

/// Lists the options that have an effect on this verb in this game.
std::string help_for(const Verb& verb, std::string_view game);

}  // namespace deduce::cli

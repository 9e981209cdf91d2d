#pragma once

#include <string>
#include <string_view>

#include "cli/syntax/grammar.hpp"

namespace deduce::cli {

/// The games and verbs. `game` is the one that the user has named, if any.
std::string overview(std::string_view game);

std::string help_for(const VerbSyntax& verb, std::string_view game);

}  // namespace deduce::cli

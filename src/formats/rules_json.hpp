#pragma once

#include <deduce/game.hpp>

#include "formats/json.hpp"

// The one conversion of a game's rules, for stored files, for `verify` and for telling games apart.

namespace deduce::formats {

/// Each rule that is not at its default, under its name in a request. It leaves out the word lists.
Json rules_to_json(const GameOptions& options);

/// Sets the rules that the object has. Throws `Error` for a value of the wrong kind.
void apply_rules(const Json& rules, GameOptions& options);

}  // namespace deduce::formats

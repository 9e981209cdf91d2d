#pragma once

#include <optional>
#include <string>

#include "position/state.hpp"

namespace deduce {

/// Whether the mode allows `next` once `played` has had this feedback.
bool allows(const games::Rules& rules, Mode mode, const Code& played, Feedback feedback,
            const Code& next);

/// Why the game's mode forbids a guess now, as a sentence. It does not look at the list.
std::optional<std::string> why_mode_forbids(const State& state, const Code& guess);

/// The guesses that Deduce may suggest now, in list order. The candidates are always among them.
Indices playable_guesses(const State& state);

}  // namespace deduce

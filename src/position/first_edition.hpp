#pragma once

#include <optional>
#include <string_view>

#include "position/state.hpp"

namespace deduce {

/// The same rules, answers and turns on the lexicon's first edition, on which older strategy files
/// and checkpoints were made. Nothing if the game's guesses are not the lexicon's.
std::optional<State> on_first_edition(const State& state);

inline constexpr std::string_view first_edition_note =
    "The file was made on the lexicon's first edition, so the result is for those words.";

}  // namespace deduce

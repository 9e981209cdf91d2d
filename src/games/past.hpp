#pragma once

#include "games/definition.hpp"

namespace deduce::games {

/// Makes the answers in the list far less likely, and notes the lines that hold none. An entry is a
/// word, or text as such lists are published: with numbers and dates, or all on one line.
void discount_past_answers(Definition& game, const WordList& past);

}  // namespace deduce::games

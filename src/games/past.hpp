#pragma once

#include <span>

#include "games/definition.hpp"

namespace deduce::games {

/// Makes the answers in the list far less likely. An entry may also be the text of a list.
void discount_past_answers(Definition& game, const WordList& given);

/// The game with its past answers as they were before the puzzle that has these secrets, or null
/// if they are the same. Without dates or numbers, only the secrets can be taken off.
std::shared_ptr<const Definition> before_puzzle(const Definition& game,
                                                std::span<const Code> secrets);

}  // namespace deduce::games

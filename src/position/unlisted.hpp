#pragma once

#include <optional>
#include <string>
#include <vector>

#include "position/state.hpp"

// Answers that a game may have although its list lacks them.
namespace deduce {

/// True of the lexicon and of a player's list. The other lists hold all that their rules allow.
bool may_lack_answers(const State& state);

/// Whether a code, listed or not, gives each of a board's feedbacks.
bool fits_turns(const State& state, int board, const Code& code);

/// Whether nothing is against a guess but that the lexicon lacks it, where that gives the guesses.
bool is_merely_unlisted(const Position& position, const std::string& guess);

/// Those of the words, each once, that are neither listed as answers nor banned, and fit a board.
std::vector<Code> unlisted_among(const State& state, const std::vector<std::string>& words);

/// The position in a game that also has, as its rarest answers, the unlisted ones among these words
/// and among the guesses that have won. Nothing if there are none.
std::optional<Position> with_unlisted(const Position& position, std::vector<std::string> words);

}  // namespace deduce

#pragma once

#include <string_view>
#include <vector>

#include "position/state.hpp"

namespace deduce::formats {

/// Guesses that the player has fixed, and after them the places that are left to a search.
struct Opening {
  std::vector<Code> fixed;
  std::size_t blanks = 0;

  [[nodiscard]] std::size_t size() const { return fixed.size() + blanks; }
};

/// Cuts a list of guesses, unless it is one guess in a game that has the comma among its symbols.
std::vector<std::string> guesses_in(const games::Spelling& spelling, std::string_view text);

/// Reads `crane`, `crane,spilt`, `crane,_` or `_,_`. Empty text fixes nothing. Throws `Error` if
/// the game would refuse a guess, or could refuse it after the ones before it.
Opening read_opening(const Position& position, std::string_view text);

/// As a condition of a result, such as "after crane and spilt".
std::string describe(const Opening& opening, const games::Spelling& spelling);

}  // namespace deduce::formats

#pragma once

#include <deduce/anagram.hpp>

#include "finder/anagram_puzzle.hpp"

namespace deduce::finder {

/// Gives every anagram that uses all of the puzzle's letters, until the callback returns false.
void list_anagrams(const AnagramPuzzle& puzzle, const AnagramCallback& callback);

}  // namespace deduce::finder

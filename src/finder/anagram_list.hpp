#pragma once

#include <cstdint>
#include <deduce/anagram.hpp>

#include "finder/anagram_puzzle.hpp"

namespace deduce::finder {

/// Gives every anagram that uses all of the puzzle's letters, until the callback returns false.
/// Returns false if it gave up: after the puzzle's `patience` without a first anagram, or after
/// `later_patience` without a further one.
bool list_anagrams(const AnagramPuzzle& puzzle, const AnagramCallback& callback,
                   std::uint64_t later_patience);

[[noreturn]] void refuse_endless_search();

}  // namespace deduce::finder

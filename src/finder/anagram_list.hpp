#pragma once

#include <cstddef>
#include <cstdint>
#include <deduce/anagram.hpp>
#include <string>
#include <vector>

#include "finder/anagram_puzzle.hpp"

namespace deduce::finder {

/// Gives every anagram that uses all of the puzzle's letters, until the callback returns false.
/// Returns false if it gave up: after the puzzle's `patience` without a first anagram, or after
/// `later_patience` without a further one.
bool list_anagrams(const AnagramPuzzle& puzzle, const AnagramCallback& callback,
                   std::uint64_t later_patience);

/// Throws `Error` if it gives up before it has found any.
SomeAnagrams first_anagrams(const AnagramPuzzle& puzzle, std::size_t limit);

[[noreturn]] void refuse_endless_search();

}  // namespace deduce::finder

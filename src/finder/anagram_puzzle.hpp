#pragma once

#include <cstddef>
#include <cstdint>
#include <deduce/anagram.hpp>
#include <deduce/limits.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "finder/rack.hpp"

namespace deduce::finder {

/// A dictionary word that can be made from the letters.
struct FittingWord {
  std::string text;
  Tiles tiles = 0;
  int length = 0;
  int commonness = 0;       ///< a logarithm, so that it adds up over an anagram
  std::uint64_t slots = 0;  ///< a bit for each word of the pattern that it fits
};

/// An anagram request, checked and reduced to what is left after the included words.
struct AnagramPuzzle {
  Rack rack;  ///< the letter that the fewest words have comes first
  int blanks = 0;
  std::optional<int> max_words = {};
  std::vector<std::string> included = {};
  std::vector<FittingWord> words = {};  ///< each once; longest first, then commonest
  std::size_t slots = 0;  ///< the words of the pattern; with two or more it asks for a phrase
  ProgressCallback progress = {};
  std::uint64_t patience = limits::anagram_search_steps;
};

inline constexpr std::uint64_t work_per_pulse = 5'000'000;

/// Throws `Error` for no letters, too many, or options that contradict each other.
AnagramPuzzle make_puzzle(std::string_view text, const AnagramOptions& options, bool partial);

}  // namespace deduce::finder

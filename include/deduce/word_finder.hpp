#pragma once

#include <cstddef>
#include <cstdint>
#include <deduce/word_list.hpp>
#include <functional>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace deduce {

enum class RiddleRule { rearranged, first_copies, letter_set };

struct RiddleSolution {
  std::string word;  ///< as the library spells it
  RiddleRule rule = RiddleRule::rearranged;
};

struct Riddle {
  std::string word;
  std::vector<RiddleSolution> solutions;  ///< commonest first, ties in list order
};

struct RiddleOptions {
  std::optional<WordList> dictionary = {};  ///< by default the embedded lexicon
  bool letter_sets = false;                 ///< compare sets of letters, not first copies
  bool first_match = false;                 ///< keep one solution a riddle
  Accents accents = {};
};

std::vector<Riddle> solve_riddles(const std::vector<std::string>& words,
                                  const RiddleOptions& options = {});

struct RiddleInput {
  std::vector<std::string> words;
  WordList library;
};

/// Reads the classic two lines, and nothing past them. Throws `Error` with the line's number.
RiddleInput read_riddles(std::istream& input);

struct AnagramOptions {
  std::optional<WordList> dictionary = {};  ///< by default the embedded lexicon
  std::optional<int> max_words = {};
  int min_length = 1;
  std::vector<std::string> include = {};
  std::vector<std::string> exclude = {};
  bool partial = false;      ///< single words from some of the letters
  std::string pattern = {};  ///< such as `c..e`
  Accents accents = {};
};

/// Takes the words of one anagram, which last until it returns. Returns false to stop.
using AnagramCallback = std::function<bool(std::span<const std::string_view>)>;

/// Gives each multiset of words once, in a repeatable order and in constant memory.
/// In `letters`, `?` and `_` are blanks; case, spaces and punctuation are ignored.
void for_each_anagram(std::string_view letters, const AnagramOptions& options,
                      const AnagramCallback& callback);

/// Up to `limit` anagrams, best first: few words, then common words.
std::vector<std::vector<std::string>> best_anagrams(std::string_view letters, std::size_t limit,
                                                    const AnagramOptions& options = {});

std::uint64_t count_anagrams(std::string_view letters, const AnagramOptions& options = {});

}  // namespace deduce

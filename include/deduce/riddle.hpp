#pragma once

#include <deduce/progress.hpp>
#include <deduce/word_list.hpp>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace deduce {

/// How a word solves a riddle. If two rules hold, the first is given.
enum class RiddleRule {
  rearranged,    ///< the same letters in another order: nwes, news
  first_copies,  ///< the same once each letter's later copies are dropped: woood, wood
  letter_set,    ///< the same letters in any order and number; only with `letter_sets`
};

struct RiddleSolution {
  std::string word;  ///< as the dictionary spells it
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
  ProgressCallback progress = {};  ///< cancelling throws `Error`
  std::string language = {};       ///< as in `GameOptions`
  bool offensive = false;          ///< keeps the lexicon's slurs and obscenities
};

/// A riddle for each word, in their order. Case and spaces are ignored.
std::vector<Riddle> solve_riddles(const std::vector<std::string>& words,
                                  const RiddleOptions& options = {});

struct RiddleInput {
  std::vector<std::string> words;
  WordList dictionary;             ///< the second line, which the format calls the library
  std::vector<std::string> notes;  ///< remarks for the player, such as a title that was skipped
};

/// Reads the classic two lines, and never waits for more. Throws `Error` with the line's number.
RiddleInput read_riddles(std::istream& input);

}  // namespace deduce

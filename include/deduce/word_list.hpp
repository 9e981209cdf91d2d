#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace deduce {

struct Word {
  std::string text;                   ///< UTF-8, as the list spells it
  std::optional<double> weight = {};  ///< relative; without weights, words are equally likely
};

/// A player's own words or codes. Each game takes the entries that suit it and counts the rest.
struct WordList {
  std::string name = "the list";        ///< for messages; usually the file's name
  std::vector<Word> words = {};         ///< one that is given twice keeps its higher weight
  std::vector<std::string> notes = {};  ///< what reading it left out; a `Game` passes them on
};

/// Reads UTF-8 text with a word a line, a table of words and weights, or an array in source code.
/// Throws `Error` if the text is empty, not UTF-8, ambiguous or past the limits.
WordList read_word_list(std::string_view text, std::string name);

/// By default an accented letter is a letter of its own, unless the language says otherwise.
struct Accents {
  bool fold = false;      ///< read é as e
  std::string keep = {};  ///< letters that folding leaves alone, such as "ñ"
};

}  // namespace deduce

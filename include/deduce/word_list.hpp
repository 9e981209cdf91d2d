#pragma once

#include <deduce/message.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace deduce {

struct Word {
  std::string text;                   ///< UTF-8, as the list spells it
  std::optional<double> weight = {};  ///< relative; without weights, words are equally likely
};

/// The puzzle that a word was the answer of, as far as its list tells.
struct Puzzle {
  int date = 0;  ///< as in 20240131, or 0
  std::optional<int> number = {};

  bool operator==(const Puzzle&) const = default;
};

/// A player's own words or codes. Each game takes the entries that suit it and counts the rest.
struct WordList {
  std::string name = "the list";     ///< for messages; usually the file's name
  std::vector<Word> words = {};      ///< one that is given twice keeps its higher weight
  Remarks notes = {};                ///< what reading it left out; a `Game` passes them on
  std::vector<Puzzle> puzzles = {};  ///< one for each word, or none
};

/// Reads UTF-8 text: a word a line, CSV, JSON, a Hunspell dictionary or an array in source code.
/// Throws `Error` if the text is empty, not UTF-8, ambiguous or past the limits.
WordList read_word_list(std::string_view text, std::string name);

/// By default an accented letter is a letter of its own, unless the language says otherwise.
struct Accents {
  bool fold = false;  ///< `--fold-accents`: read an accented letter as the plain one
  /// `--keep-letters LETTERS`: letters that --fold-accents leaves alone; may be repeated
  std::string keep = {};
};

}  // namespace deduce

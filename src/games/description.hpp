#pragma once

#include <string_view>
#include <vector>

namespace deduce::games {

/// The colours that every front end can give a tile.
enum class Shade { grey, yellow, green };

/// What one tile can say.
struct Mark {
  char letter = 0;  ///< as feedback is printed
  std::string_view name;
  std::string_view meaning;    ///< for a legend
  Shade shade = Shade::grey;   ///< `colour`
  std::string_view sign = {};  ///< drawn on the tile, where its colour does not say enough
  std::u32string_view typed;   ///< every character that is read as it (not in reports)
  std::string_view square;     ///< in share text (not in reports)
  std::string_view contrast_square = square;  ///< (not in reports)
};

/// A number beside the guess.
struct Count {
  std::string_view name;
  std::string_view suffix = {};  ///< follows it in the notation
  std::string_view one = {};     ///< as in "1 bull"; empty if players just read the notation
  std::string_view many = one;
  std::string_view meaning = {};  ///< for a legend
};

/// All that the terminal, the page and a sheet need to draw a kind of feedback and to take it in.
/// It has marks or counts, and not both.
struct Description {
  std::vector<Mark> marks = {};  ///< one on each tile; the last means that the tile is right
  std::vector<Count> counts = {};
  std::string_view help;         ///< a sentence on how to read it
  std::string_view caveat = {};  ///< a sentence on what a new player would get wrong

  /// What its rows of share text are made of. Empty for coloured squares of any palette (not in
  /// reports).
  std::u32string_view squares = {};

  /// Null if the letter is no mark's.
  [[nodiscard]] const Mark* mark(char letter) const {
    for (const Mark& each : marks) {
      if (each.letter == letter) return &each;
    }
    return nullptr;
  }
};

}  // namespace deduce::games

#pragma once

#include <array>
#include <map>
#include <set>

#include "referee/causes.hpp"

namespace deduce {

/// What the clues of one board say of its secret, whatever the list.
struct KnownLetters {
  KnownLetters(const State& state, int board);

  [[nodiscard]] KnownTiles tiles(const games::Spelling& spelling) const;

  /// How many more letters a partly filled word needs than it has.
  [[nodiscard]] int lacking(const Code& word) const;

  /// Whether the letter may go into an empty place of a partly filled word.
  [[nodiscard]] bool allows(const Code& word, int place, games::Symbol letter) const;

  Code greens{};  ///< 0 where the letter is not known
  std::array<std::set<games::Symbol>, limits::longest_code> barred;
  std::map<games::Symbol, int> least;
  std::map<games::Symbol, int> most;  ///< of the letters that were ever grey
};

}  // namespace deduce

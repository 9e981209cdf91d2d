#include "referee/known_letters.hpp"

#include <span>

namespace deduce {

KnownLetters::KnownLetters(const State& state, int board) {
  const int length = state.rules().length();
  for (const CodedTurn& turn : state.turns) {
    if (turn.feedback[board] == CodedTurn::none) continue;
    for (const games::Clue& clue : state.rules().clues(turn.guess, turn.feedback[board])) {
      for (int place = 0; place < length; ++place) {
        if ((clue.places >> place & 1) != 0) greens[place] = clue.symbol;
        if ((clue.barred >> place & 1) != 0) barred[place].insert(clue.symbol);
      }
      if (clue.no_more) most.emplace(clue.symbol, clue.copies);
      if (clue.copies > 0) least[clue.symbol] = std::max(least[clue.symbol], clue.copies);
    }
  }
}

KnownTiles KnownLetters::tiles(const games::Spelling& spelling) const {
  KnownTiles tiles;
  for (const games::Symbol green : std::span(greens).first(spelling.length)) {
    tiles.pattern.push_back(green == 0 ? "" : spelling.tile(green));
  }
  for (const auto& [letter, copies] : least) {
    for (auto placed = std::ranges::count(greens, letter); placed < copies; ++placed) {
      tiles.present.push_back(spelling.tile(letter));
    }
  }
  for (const auto& [letter, copies] : most) {
    if (!least.contains(letter)) tiles.absent.push_back(spelling.tile(letter));
  }
  return tiles;
}

int KnownLetters::lacking(const Code& word) const {
  int missing = 0;
  for (const auto& [letter, copies] : least) {
    missing += std::max(0, copies - static_cast<int>(std::ranges::count(word, letter)));
  }
  return missing;
}

bool KnownLetters::allows(const Code& word, int place, games::Symbol letter) const {
  const auto limit = most.find(letter);
  return !barred[place].contains(letter) &&
         (limit == most.end() || std::ranges::count(word, letter) < limit->second);
}

}  // namespace deduce

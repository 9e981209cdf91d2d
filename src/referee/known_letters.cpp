#include "referee/known_letters.hpp"

#include "games/tiles.hpp"

namespace deduce {

KnownLetters::KnownLetters(const State& state, int board) {
  const int length = state.rules().length();
  for (const CodedTurn& turn : state.turns) {
    if (turn.feedback[board] == CodedTurn::none) continue;
    const games::Tiles tiles = games::to_tiles(turn.feedback[board], length);
    std::map<games::Symbol, int> coloured;
    for (int place = 0; place < length; ++place) {
      coloured[turn.guess[place]] += tiles[place] != games::Tile::grey ? 1 : 0;
    }
    for (int place = 0; place < length; ++place) {
      const games::Symbol letter = turn.guess[place];
      if (tiles[place] == games::Tile::green) {
        greens[place] = letter;
      } else {
        barred[place].insert(letter);
      }
      if (tiles[place] == games::Tile::grey) {
        most.emplace(letter, coloured[letter]);
      } else {
        least[letter] = std::max(least[letter], coloured[letter]);
      }
    }
  }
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

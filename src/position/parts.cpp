#include "position/parts.hpp"

namespace deduce {

Parts parts_of(const games::Definition& game, const Code& guess, const Indices& secrets) {
  Parts parts;
  for (const Index secret : secrets) {
    game.rules->for_each_shown(guess, game.guesses[secret], [&](Feedback shown, double /*chance*/) {
      parts[shown].push_back(secret);
    });
  }
  return parts;
}

}  // namespace deduce

#include "position/parts.hpp"

namespace deduce {

Parts parts_of(const games::Definition& game, const Code& guess, const Indices& secrets) {
  Parts parts;
  for (const Index secret : secrets) {
    parts[game.rules->score(guess, game.guesses[secret])].push_back(secret);
  }
  return parts;
}

}  // namespace deduce

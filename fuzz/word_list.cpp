#include "support.hpp"

/// A list that is accepted makes a game whose chances are numbers.
void deduce::fuzz::try_input(std::string_view text) {
  const auto list = unless_refused([&] { return read_word_list(text, "list"); });
  if (!list) return;
  for (const bool fold : {false, true}) {
    const auto game = unless_refused(
        [&] { return Game({.answers = list, .guesses = list, .accents = {.fold = fold}}); });
    if (!game) continue;
    const double chance = Position(*game).candidate(0).probability;
    require(chance > 0 && chance <= 1);
  }
}

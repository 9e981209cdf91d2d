#include <deduce/riddle.hpp>

#include "support.hpp"

/// Colour blocks, counted turns and riddles.
void deduce::fuzz::try_input(std::string_view text) {
  for (const Game& game : small_games()) unless_refused([&] { return read(game, text); });
  unless_refused([&] {
    std::istringstream input{std::string(text)};
    RiddleInput riddles = read_riddles(input);
    return solve_riddles(riddles.words, {.dictionary = std::move(riddles.dictionary)});
  });
}

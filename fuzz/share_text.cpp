#include <deduce/host.hpp>

#include "support.hpp"

/// The share text of whatever was read gives the same turns again.
void deduce::fuzz::try_input(std::string_view text) {
  unless_refused([&] { return read(small_games().front(), text, {"geese", "crane"}); });
  unless_refused([&] { return read(small_wordle(4), text, {"geese", "crane"}); });
  for (const Game& game : small_games()) {
    const auto position = unless_refused([&] { return read(game, text); });
    if (!position || position->turns().empty() || position->game().boards() > 1) continue;
    std::vector<std::string> guesses;
    for (const Turn& turn : position->turns()) guesses.push_back(turn.guess);
    require(read(game, share_text(*position), guesses).turns() == position->turns());
  }
}

#include <deduce/explain.hpp>

#include "support.hpp"

/// Turns that were read are read alike once printed, and each repair leaves what it says.
void deduce::fuzz::try_input(std::string_view text) {
  unless_refused([&] { return read_turn(text); });
  for (const Game& game : small_games()) {
    const auto position = unless_refused([&] { return read(game, text); });
    if (!position || position->game().boards() != game.boards()) continue;
    std::string printed;
    for (const Turn& turn : position->turns()) printed += turn.guess + ':' + turn.feedback + '\n';
    require(read(game, printed).turns() == position->turns());

    for (const Repair& repair : diagnose(*position).repairs) {
      std::vector<Turn> turns = position->turns();
      turns.at(repair.turn).feedback = repair.feedback;
      Position repaired(game);
      for (const Turn& turn : turns) repaired = repaired.after(turn);
      require(repaired.remaining(repair.board) == repair.remaining);
    }
  }
}

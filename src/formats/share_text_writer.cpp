#include <fmt/format.h>

#include <deduce/host.hpp>

#include "games/pegs.hpp"
#include "games/tiles.hpp"
#include "position/state.hpp"

namespace deduce {
namespace {

std::string header(const State& state) {
  const Game& game = state.game;
  const int left = state.guesses_left().value_or(1);
  std::string result = left <= 0 ? "X" : "?";
  if (state.won() && left >= 0) result = std::to_string(state.turns.size());
  return fmt::format("Deduce {} {}/{}{}\n", game.name(), result,
                     game.max_guesses() == no_limit ? "∞" : std::to_string(game.max_guesses()),
                     game.mode() == Mode::hard ? "*" : "");
}

std::string_view mark(const games::Rules& rules, Feedback feedback, int place, bool high_contrast) {
  if (feedback == CodedTurn::none) return "⬛";
  if (!rules.has_tiles()) {
    const games::Pegs pegs = games::to_pegs(feedback, rules.length());
    if (place < pegs.placed) return "⚫";
    return place < pegs.placed + pegs.misplaced ? "⚪" : "➖";
  }
  const games::Tile tile = games::to_tiles(feedback, rules.length())[place];
  if (tile == games::Tile::green) return high_contrast ? "🟧" : "🟩";
  if (tile == games::Tile::yellow) return high_contrast ? "🟦" : "🟨";
  return "⬜";
}

}  // namespace

std::string share_text(const Position& position, Palette palette) {
  const State& state = Internals::of(position);
  std::string text = header(state) + '\n';
  for (const CodedTurn& turn : state.turns) {
    for (std::size_t board = 0; board < state.boards.size(); ++board) {
      if (board > 0) text += ' ';
      for (int place = 0; place < state.rules().length(); ++place) {
        text += mark(state.rules(), turn.feedback[board], place, palette == Palette::high_contrast);
      }
    }
    text += '\n';
  }
  return text;
}

}  // namespace deduce

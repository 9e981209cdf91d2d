#include "cli/verbs/session.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/system/text.hpp"
#include "cli/views/views.hpp"

namespace deduce::cli {

Writer& session_screen(const Options& options) {
  return options.json ? standard_error() : standard_output();
}

void show_rules(Writer& screen, const Game& game) {
  screen.print(Style::bold, game.name());
  screen.print(fmt::format(": {} ", game.length()));
  if (game.name() == "wordle") {
    screen.print("letters");
  } else {
    screen.print(fmt::format("of {}", fmt::join(game.symbols(), "")));
  }
  if (game.boards() > 1) screen.print(fmt::format(", {} boards", game.boards()));
  if (game.max_guesses() != no_limit) {
    screen.print(", " + counted(game.max_guesses(), "guess", "guesses"));
  }
  if (game.mode() == Mode::hard) screen.print(", hard mode");
  if (game.mode() == Mode::consistent) screen.print(", each guess must fit the clues");
  screen.line();
}

std::string command_name(std::string_view word) {
  if (word.starts_with('/')) word.remove_prefix(1);
  return lower_case(word);
}

}  // namespace deduce::cli

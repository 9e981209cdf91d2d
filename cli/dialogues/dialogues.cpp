#include "cli/dialogues/dialogues.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/system/text.hpp"
#include "service/candidates.hpp"

namespace deduce::cli {

void hold_dialogue(Call& call) {
  const std::string_view name = call.request.verb->name;
  (name == "assist" ? run_assist : name == "play" ? run_play : run_batch)(call);
}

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

Request step(const Call& session, std::string_view verb) {
  Request request(session.options.game.name, verb);
  request.options.threads = session.options.threads;
  return request;
}

Report answer_at(Call& session, const Request& request, const Position& position) {
  return Call(session.store, request, {.position = position}).answer();
}

Report game_report(const Position& position) {
  Report report{.fields = {{"won", position.won()},
                           {"turns", service::array_of(position.turns(), service::turn_json)}}};
  report.fields.update(service::count_report(position, {{}, position}).fields);
  return report;
}

}  // namespace deduce::cli

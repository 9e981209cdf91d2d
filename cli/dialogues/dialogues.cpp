#include "cli/dialogues/dialogues.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "service/candidates.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::cli {

void hold_dialogue(Call& call) {
  const std::string_view name = call.request.verb->name;
  (name == "assist" ? run_assist : name == "play" ? run_play : run_batch)(call);
}

Writer& session_screen(const Options& options) {
  return options.json ? standard_error() : standard_output();
}

void show_rules(Writer& screen, const Game& game) {
  const GameDescription description = describe(game);
  screen.print(Style::bold, game.name());
  screen.print(fmt::format(": {} ", game.length()));
  if (description.keys == "letters") {
    screen.print("letters");
  } else {
    screen.print(fmt::format("of {}", fmt::join(game.symbols(), "")));
  }
  if (game.boards() > 1) screen.print(fmt::format(", {} boards", game.boards()));
  if (Position(game).hidden(game.boards() - 1)) screen.print(" in sequence");
  if (game.max_guesses() != no_limit) {
    screen.print(", " + counted(game.max_guesses(), "guess", "guesses"));
  }
  if (game.mode() == Mode::hard) screen.print(", hard mode");
  if (game.mode() == Mode::consistent) screen.print(", each guess must fit the clues");
  screen.line();
  if (!description.feedback.caveat.empty()) screen.paragraph(description.feedback.caveat);
}

std::string command_name(std::string_view word) {
  if (word.starts_with('/')) word.remove_prefix(1);
  return words::lower_case(std::string(word));
}

Request step(const Call& session, std::string_view verb) {
  Request request(session.options.game.name, verb);
  request.options.threads = session.options.threads;
  request.options.high_contrast = session.options.high_contrast;
  return request;
}

void Nudger::show_next(Writer& screen, Call& session, const Position& position) {
  constexpr int last_level = 3;
  if (position.won()) throw Error("This game is won, so there is nothing to nudge you to.");
  if (position.nothing_fits()) throw Error("Nothing fits, so correct a turn first.");
  if (turns_ != position.turns()) level_ = 0;
  turns_ = position.turns();
  Request request = step(session, "nudge");
  request.options.level = level_ = std::min(level_ + 1, last_level);
  const auto report = answer_at<NudgeReport>(session, request, position);
  screen.paragraph(report.sentences.back());
  if (level_ == last_level) return;
  const bool spoils = level_ + 1 == last_level && report.gives_away;
  screen.print(Style::dim,
               spoils ? "One more nudge would give the answer away." : "Ask again for more.");
  screen.line();
}

void print_summary(const Options& options, const Position& position,
                   Maybe<std::vector<std::string>> secrets) {
  if (!options.json) return;
  GameSummary summary{count(position), position.won(), position.turns(), std::move(secrets)};
  standard_output().line(to_json(std::move(summary)));
}

}  // namespace deduce::cli

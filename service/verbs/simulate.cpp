#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

Simulation play_games(Call& call, const Position& position) {
  SimulateOptions settings = call.options.simulate;
  settings.first = call.options.first;
  settings.against = call.list(call.options.against, "against");
  settings.seed = call.options.seed.value_or(settings.seed);
  settings.threads = call.options.threads;
  settings.player = call.caller.player;
  settings.progress = call.progress();
  return simulate(position, settings);
}

Body answer_simulate(Call& call) {
  const Position position = call.position();
  if (position.game().boards() == 1) {
    for (const char* option : {"games", "seed"}) {
      call.ignore(option, "on one board, where every secret is played");
    }
  }
  if (nothing_fits(position)) return SimulateReport{count(position), {}};
  const Simulation played = play_games(call, position);
  const double average = static_cast<double>(played.total) / static_cast<double>(played.games);
  return SimulateReport{{total_remaining(position)},        played,
                        unless(played.games == 0, average), unless(played.games == 0, played.cost),
                        played.distribution.size(),         played.unknown.size()};
}

}  // namespace

Verb simulate_verb() {
  return {.name = "simulate",
          .arguments = "[TURN...]",
          .summary = "Play every secret and show how the games went",
          .details =
              "A game goes on past the guess limit, and then counts as lost. On several boards it\n"
              "plays a seeded sample.",
          .examples =
              "deduce mastermind simulate --strategy worst-case\n"
              "deduce nerdle simulate --length 6 --boards 2 --games 20",
          .options =
              options("seed first strategy against games threads", game_options(), spoiler_options),
          .answer = answer_simulate,
          .shows_progress = true};
}

}  // namespace deduce::service

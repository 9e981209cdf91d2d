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

Json simulation_json(const Simulation& simulation, const Discretion& discretion) {
  const auto describe = [&](const PlayedGame& game) -> Json {
    return {{"secret", discretion.may_name_secret(game.secret) ? Json(game.secret) : Json()},
            {"guesses", game.guesses}};
  };
  return {{"games", simulation.games},
          {"left_out", simulation.unknown.size()},
          {"total", simulation.total},
          {"average", average(simulation.total, simulation.games)},
          {"cost", simulation.games > 0 ? Json(simulation.cost) : Json()},
          {"worst", simulation.distribution.size()},
          {"distribution", simulation.distribution},
          {"lost", simulation.lost},
          {"unknown", simulation.unknown},
          {"unlisted", array_of(simulation.unlisted, describe)},
          {"hardest", array_of(simulation.hardest, describe)}};
}

Report answer_simulate(Call& call) {
  const Position position = call.position();
  if (position.game().boards() == 1) {
    for (const char* option : {"games", "seed"}) {
      call.ignore(option, "on one board, where every secret is played");
    }
  }
  const Discretion discretion(call.options, position);
  if (nothing_fits(position)) {
    Report report = count_report(position, discretion);
    report.fields.update(simulation_json({}, discretion));
    return report;
  }
  const Simulation simulation = play_games(call, position);
  return {.fields = simulation_json(simulation, discretion), .position = position};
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
          .options = options("seed first strategy against games vocabulary threads",
                             candidate_options, play_options, spoiler_options),
          .answer = answer_simulate,
          .shows_progress = true};
}

}  // namespace deduce::service

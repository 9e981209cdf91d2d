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

}  // namespace

Body answer_simulate(Call& call) {
  const Position position = call.position();
  if (position.game().boards() == 1) {
    for (const char* option : {"games", "seed"}) {
      call.ignore(option, "on one board, where every secret is played");
    }
  }
  if (position.nothing_fits()) return SimulateReport{count(position), {}};
  const Simulation played = play_games(call, position);
  const double average = static_cast<double>(played.total) / static_cast<double>(played.games);
  return SimulateReport{{total_remaining(position)},        played,
                        unless(played.games == 0, average), unless(played.games == 0, played.cost),
                        played.distribution.size(),         played.unknown.size()};
}

}  // namespace deduce::service
